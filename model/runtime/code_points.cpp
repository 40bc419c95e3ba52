#include "model/runtime/code_points.h"

namespace tickwise {

char32_t code_point_at(std::u16string_view text, std::size_t index) {
  const char32_t first = text[index];
  if (!is_lead_surrogate(first) || index + 1 == text.size() ||
      !is_trail_surrogate(text[index + 1])) {
    return first;
  }
  return ((first - 0xD7C0) << 10U) + (text[index + 1] & 0x3FFU);
}

int digit_value(char32_t unit) {
  if (is_decimal_digit(unit)) return static_cast<int>(unit - '0');
  const char32_t lower = unit | 0x20U;
  return lower >= 'a' && lower <= 'z' ? static_cast<int>(lower - 'a' + 10) : 36;
}

int parse_hex(std::u16string_view text, std::size_t count) {
  if (text.size() < count) return -1;
  int number = 0;
  for (const char16_t unit : text.substr(0, count)) {
    const int digit = digit_value(unit);
    if (digit >= 16) return -1;
    number = number * 16 + digit;
  }
  return number;
}

std::u16string hex_digits(char32_t number, int width, bool upper_case) {
  const std::u16string_view digits = upper_case ? u"0123456789ABCDEF" : u"0123456789abcdef";
  std::u16string text;
  for (; width > 0 || number != 0; --width, number /= 16) text.insert(0, 1, digits[number % 16]);
  return text;
}

}  // namespace tickwise
