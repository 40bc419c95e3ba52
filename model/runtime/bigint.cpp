#include "model/runtime/bigint.h"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <string>

#include "model/runtime/errors.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr double kMaxBits = 1U << 30U;  // V8's BigInt::kMaxLengthBits
constexpr double kBitsPerDigit = 3.33;

// Converting to and from decimal takes quadratic time, and outweighs the arithmetic.
void count_conversion(Agent& agent, double bits) {
  const double words = bits / 64;
  agent.count_steps(static_cast<std::uint64_t>(words * words / 2));
}

Integer parse(const String* digits) { return Integer(to_utf8(digits)); }

const String* store(Agent& agent, const Integer& number) {
  return make_string(agent, number.str());
}

double bit_length(const Integer& number) {
  return number == 0 ? 0 : static_cast<double>(msb(abs(number)) + 1);
}

Completion<void> make_room(Agent& agent, double bits) {
  if (bits > kMaxBits) return throw_range_error(agent, "Maximum BigInt size exceeded");
  count_conversion(agent, bits);
  return {};
}

Completion<Integer> power(Agent& agent, const Integer& base, const Integer& exponent) {
  if (exponent < 0) return throw_range_error(agent, "Exponent must be positive");
  if (exponent == 0) return Integer(1);
  if (abs(base) <= 1) return bit_test(exponent, 0) ? base : abs(base);
  TRY(make_room(agent, (bit_length(base) - 1) * exponent.convert_to<double>()));
  return pow(base, exponent.convert_to<unsigned>());
}

Completion<Integer> shift_left(Agent& agent, const Integer& number, const Integer& count) {
  if (number == 0) return number;
  const auto places = count.convert_to<double>();
  if (places >= 0) {
    TRY(make_room(agent, bit_length(number) + places));
    return number << static_cast<unsigned>(places);
  }
  const auto dropped = static_cast<unsigned>(std::min(-places, bit_length(number)));
  return number > 0 ? number >> dropped : -((-number - 1) >> dropped) - 1;
}

Completion<Integer> evaluate(Agent& agent, Arithmetic operation, const Integer& left,
                             const Integer& right) {
  switch (operation) {
    case Arithmetic::Add:
      return left + right;
    case Arithmetic::Subtract:
      return left - right;
    case Arithmetic::Multiply:
      return left * right;
    case Arithmetic::Divide:
    case Arithmetic::Remainder:
      if (right == 0) return throw_range_error(agent, "Division by zero");
      return operation == Arithmetic::Divide ? left / right : left % right;
    case Arithmetic::Exponentiate:
      return power(agent, left, right);
    case Arithmetic::ShiftLeft:
      return shift_left(agent, left, right);
    case Arithmetic::ShiftRight:
      return shift_left(agent, left, -right);
    case Arithmetic::And:
      return left & right;
    case Arithmetic::Or:
      return left | right;
    case Arithmetic::Xor:
      return left ^ right;
    case Arithmetic::ShiftRightUnsigned:
      break;
  }
  return throw_type_error(agent, "BigInts have no unsigned right shift, use >> instead");
}

std::strong_ordering compare_digits(std::u16string_view left, std::u16string_view right) {
  const bool negative = left.starts_with('-');
  if (negative != right.starts_with('-')) {
    return negative ? std::strong_ordering::less : std::strong_ordering::greater;
  }
  if (negative) std::swap(left, right);
  return left.size() != right.size() ? left.size() <=> right.size() : left <=> right;
}

int radix_of_prefix(std::string_view text) {
  if (text.starts_with("0x")) return 16;
  if (text.starts_with("0o")) return 8;
  return text.starts_with("0b") ? 2 : 10;
}

}  // namespace

Completion<const String*> bigint_compute(Agent& agent, Arithmetic operation, const String* left,
                                         const String* right) {
  count_conversion(agent, (left->length + right->length) * kBitsPerDigit);
  return store(agent, TRY(evaluate(agent, operation, parse(left), parse(right))));
}

std::strong_ordering bigint_compare(const String* left, const String* right) {
  return compare_digits(left->view(), right->view());
}

std::partial_ordering bigint_compare(const String* left, double right) {
  if (!std::isfinite(right)) return 0.0 <=> right;
  const double whole = std::trunc(right);
  const std::string digits = Integer(whole).str();
  const auto order = compare_digits(left->view(), std::u16string(digits.begin(), digits.end()));
  if (std::is_neq(order)) return order;
  return whole <=> right;
}

const String* string_to_bigint(Agent& agent, std::u16string_view text) {
  std::string lowered;
  append_utf8(lowered, trim(text));
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  if (lowered.empty()) return "0"_s;

  std::string_view digits = lowered;
  const int radix = radix_of_prefix(digits);
  const bool negative = digits.starts_with('-');
  if (radix != 10) {
    digits.remove_prefix(2);
  } else if (negative || digits.starts_with('+')) {
    digits.remove_prefix(1);
  }
  if (digits.empty() ||
      digits.find_first_not_of(kDigits.substr(0, radix)) != std::string_view::npos) {
    return nullptr;
  }
  count_conversion(agent, static_cast<double>(digits.size()) * 16);  // a digit at a time
  Integer number;
  for (const char digit : digits) number = number * radix + kDigits.find(digit);
  return store(agent, negative ? -number : number);
}

const String* number_to_bigint(Agent& agent, double number) {
  return store(agent, Integer(number));
}

const String* bigint_to_radix(Agent& agent, const String* digits, int radix) {
  if (radix == 10) return digits;
  count_conversion(agent, digits->length * kBitsPerDigit * 8);  // a digit at a time
  Integer rest = abs(parse(digits));
  std::string text;
  do {
    text += kDigits[(rest % radix).convert_to<std::size_t>()];
    rest /= radix;
  } while (rest != 0);
  if (digits->view().starts_with('-')) text += '-';
  std::ranges::reverse(text);
  return make_string(agent, text);
}

}  // namespace tickwise
