// Characters and digits in UTF-16 text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tickwise {

// ASCII as UTF-16.
inline std::u16string widen(std::string_view ascii) { return {ascii.begin(), ascii.end()}; }

inline constexpr char32_t kMaxCodePoint = 0x10FFFF;
constexpr bool is_lead_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }
constexpr bool is_trail_surrogate(char32_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; }
constexpr bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }
constexpr bool is_decimal_digit(char32_t unit) { return unit >= '0' && unit <= '9'; }
constexpr std::size_t units_in(char32_t code_point) { return code_point > 0xFFFF ? 2 : 1; }
// A lone surrogate is its own code point.
char32_t code_point_at(std::u16string_view text, std::size_t index);
// 0 to 35 for a digit or an ASCII letter, and 36 for anything else.
int digit_value(char32_t unit);
// The number that exactly `count` hexadecimal digits at the start of `text` spell, or -1.
int parse_hex(std::u16string_view text, std::size_t count);
inline std::u16string decimal_digits(std::size_t number) { return widen(std::to_string(number)); }
// Padded with zeros to `width` digits.
std::u16string hex_digits(char32_t number, int width, bool upper_case);

}  // namespace tickwise
