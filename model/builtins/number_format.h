// Numbers as bytes: https://tc39.es/ecma262/#sec-numerictorawbytes and its inverse.
#pragma once

#include <bit>
#include <cstdint>

#include "model/builtins/array_buffer.h"

namespace tickwise {

struct NumberFormat {
  enum class Kind : std::uint8_t { Signed, Unsigned, Clamped, Float };

  Kind kind = Kind::Unsigned;
  std::uint8_t size = 1;  // in bytes

  bool operator==(const NumberFormat&) const = default;
  [[nodiscard]] constexpr bool holds_bigints() const { return size == 8 && kind != Kind::Float; }

  // ToNumber or ToBigInt.
  Completion<Value> convert(Agent& agent, Value value) const;
  // Both work on the first bytes of the range. What is stored has been through `convert`.
  Value load(Agent& agent, const ByteRange& range, std::endian order = std::endian::little) const;
  void store(const ByteRange& range, Value numeric, std::endian order = std::endian::little) const;
};

constexpr NumberFormat signed_bytes(std::uint8_t size) {
  return {.kind = NumberFormat::Kind::Signed, .size = size};
}
constexpr NumberFormat unsigned_bytes(std::uint8_t size) {
  return {.kind = NumberFormat::Kind::Unsigned, .size = size};
}
constexpr NumberFormat float_bytes(std::uint8_t size) {
  return {.kind = NumberFormat::Kind::Float, .size = size};
}

}  // namespace tickwise
