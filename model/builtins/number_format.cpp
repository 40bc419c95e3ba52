#include "model/builtins/number_format.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/builtins/number.h"
#include "model/runtime/tracking.h"

namespace tickwise {
namespace {

using Bits = std::uint64_t;

// IEEE 754's binary16, for which C++20 has no type.
constexpr int kHalfFractionBits = 10;
constexpr int kHalfLeastExponent = -14;
constexpr Bits kHalfSign = 0x8000;
constexpr Bits kHalfInfinity = 0x7C00;
constexpr Bits kHalfNan = 0x7E00;

Bits half_of(double number) {
  if (std::isnan(number)) return kHalfNan;
  const Bits sign = std::signbit(number) ? kHalfSign : 0;
  if (std::isinf(number)) return sign | kHalfInfinity;
  const int exponent = std::max(std::ilogb(number), kHalfLeastExponent);
  // The leading bit of a normal number carries into the exponent, and so does rounding up.
  const auto significand =
      static_cast<Bits>(std::nearbyint(std::ldexp(std::abs(number), kHalfFractionBits - exponent)));
  const Bits scale = static_cast<Bits>(exponent - kHalfLeastExponent) << kHalfFractionBits;
  return sign | std::min(scale + significand, kHalfInfinity);
}

double from_half(Bits bits) {
  const Bits magnitude = bits & ~kHalfSign;
  if (magnitude > kHalfInfinity) return std::numeric_limits<double>::quiet_NaN();
  const int scale = std::max(static_cast<int>(magnitude >> kHalfFractionBits) - 1, 0);
  const Bits significand = magnitude - (static_cast<Bits>(scale) << kHalfFractionBits);
  const double number = magnitude == kHalfInfinity
                            ? std::numeric_limits<double>::infinity()
                            : std::ldexp(static_cast<double>(significand),
                                         scale + kHalfLeastExponent - kHalfFractionBits);
  return (bits & kHalfSign) != 0 ? -number : number;
}

Bits low_bits_of_bigint(std::u16string_view digits) {
  const bool is_negative = digits.starts_with(u'-');
  Bits bits = 0;
  for (const char16_t digit : digits.substr(is_negative ? 1 : 0)) bits = bits * 10 + (digit - u'0');
  return is_negative ? -bits : bits;
}

Bits bits_of(NumberFormat format, Value numeric) {
  if (numeric.is_bigint()) return low_bits_of_bigint(numeric.as_string()->view());
  const double number = numeric.as_number();
  if (format.kind == NumberFormat::Kind::Float) {
    if (format.size == sizeof(double)) return std::bit_cast<Bits>(number);
    if (format.size != sizeof(float)) return half_of(number);
    return std::bit_cast<std::uint32_t>(static_cast<float>(number));
  }
  if (format.kind == NumberFormat::Kind::Clamped) {
    return number > 0 ? static_cast<Bits>(std::nearbyint(std::min(number, 255.0))) : 0;
  }
  constexpr double kPastWidestInteger = 0x1p56;
  if (!std::isfinite(number)) return 0;
  return static_cast<Bits>(static_cast<std::int64_t>(std::fmod(number, kPastWidestInteger)));
}

Value value_of(Agent& agent, NumberFormat format, Bits bits) {
  if (format.kind == NumberFormat::Kind::Float) {
    if (format.size == sizeof(double)) return Value::number(std::bit_cast<double>(bits));
    if (format.size != sizeof(float)) return Value::number(from_half(bits));
    return Value::number(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
  }
  const bool is_signed = format.kind == NumberFormat::Kind::Signed;
  const int unused = 64 - (format.size * 8);
  const std::int64_t extended = static_cast<std::int64_t>(bits << unused) >> unused;
  if (!format.holds_bigints()) {
    return Value::number(is_signed ? static_cast<double>(extended) : static_cast<double>(bits));
  }
  return Value::bigint(
      make_string(agent, is_signed ? std::to_string(extended) : std::to_string(bits)));
}

std::size_t shift_of(std::size_t position, std::size_t size, std::endian order) {
  return 8 * (order == std::endian::little ? position : size - 1 - position);
}

}  // namespace

Completion<Value> NumberFormat::convert(Agent& agent, Value value) const {
  if (!holds_bigints()) return Value::number(TRY(to_number(agent, value)));
  return to_bigint(agent, TRY(to_primitive(agent, value, Hint::Number)));
}

Value NumberFormat::load(Agent& agent, const ByteRange& range, std::endian order) const {
  ObservationScope scope;
  const Bytes bytes = range.part(0, size).read();
  Bits bits = 0;
  for (std::size_t at = 0; at < size; ++at) bits |= Bits{bytes[at]} << shift_of(at, size, order);
  return MUST(scope.derive(value_of(agent, *this, bits)));
}

void NumberFormat::store(const ByteRange& range, Value numeric, std::endian order) const {
  const Bits bits = bits_of(*this, numeric);
  const std::span<std::uint8_t> bytes = range.part(0, size).overwrite();
  for (std::size_t at = 0; at < size; ++at) {
    bytes[at] = static_cast<std::uint8_t>(bits >> shift_of(at, size, order));
  }
}

}  // namespace tickwise
