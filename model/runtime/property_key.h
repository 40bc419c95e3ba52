#pragma once

#include <cstdint>

#include "model/runtime/value.h"

namespace tickwise {

// An array index, a symbol, or a string that is not an array index.
class PropertyKey {
 public:
  constexpr PropertyKey() = default;
  // NOLINTBEGIN(*-explicit-*)
  // The string must not spell an array index; key_of() in strings.h takes any string.
  PropertyKey(const String* name) : bits_(word_of(name)) {}
  PropertyKey(const Symbol* symbol) : bits_(word_of(symbol) | kSymbolBit) {}
  // NOLINTEND(*-explicit-*)

  static constexpr std::uint32_t kMaxIndex = 0xFFFF'FFFE;
  static constexpr PropertyKey index(std::uint32_t index) {
    PropertyKey key;
    key.bits_ = (std::uint64_t{index} << 2U) | kIndexBit;
    return key;
  }

  [[nodiscard]] bool is_index() const { return (bits_ & kIndexBit) != 0; }
  [[nodiscard]] bool is_symbol() const { return (bits_ & kSymbolBit) != 0; }
  [[nodiscard]] bool is_name() const { return (bits_ & (kIndexBit | kSymbolBit)) == 0; }
  [[nodiscard]] bool is_private() const { return is_symbol() && as_symbol()->is_private; }

  [[nodiscard]] std::uint32_t as_index() const { return static_cast<std::uint32_t>(bits_ >> 2U); }
  [[nodiscard]] const String* as_name() const { return pointer_in<const String>(bits_); }
  [[nodiscard]] const Symbol* as_symbol() const {
    return pointer_in<const Symbol>(bits_ & ~kSymbolBit);
  }

  [[nodiscard]] std::uint32_t hash() const {
    if (is_name()) return as_name()->hash();
    return static_cast<std::uint32_t>((bits_ * 0x9E37'79B9'7F4A'7C15U) >> 32U);
  }

  bool operator==(const PropertyKey& other) const {
    return bits_ == other.bits_ ||
           (is_name() && other.is_name() && as_name()->view() == other.as_name()->view());
  }

 private:
  static constexpr std::uint64_t kIndexBit = 1;
  static constexpr std::uint64_t kSymbolBit = 2;
  std::uint64_t bits_ = kIndexBit;
};

// https://tc39.es/ecma262/#sec-well-known-symbols
namespace symbols {
inline constexpr Symbol kAsyncDispose{"Symbol.asyncDispose"_s};
inline constexpr Symbol kAsyncIterator{"Symbol.asyncIterator"_s};
inline constexpr Symbol kDispose{"Symbol.dispose"_s};
inline constexpr Symbol kHasInstance{"Symbol.hasInstance"_s};
inline constexpr Symbol kIsConcatSpreadable{"Symbol.isConcatSpreadable"_s};
inline constexpr Symbol kIterator{"Symbol.iterator"_s};
inline constexpr Symbol kMatch{"Symbol.match"_s};
inline constexpr Symbol kMatchAll{"Symbol.matchAll"_s};
inline constexpr Symbol kReplace{"Symbol.replace"_s};
inline constexpr Symbol kSearch{"Symbol.search"_s};
inline constexpr Symbol kSpecies{"Symbol.species"_s};
inline constexpr Symbol kSplit{"Symbol.split"_s};
inline constexpr Symbol kToPrimitive{"Symbol.toPrimitive"_s};
inline constexpr Symbol kToStringTag{"Symbol.toStringTag"_s};
inline constexpr Symbol kUnscopables{"Symbol.unscopables"_s};
}  // namespace symbols

}  // namespace tickwise
