#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tickwise {

// Never 0, which stands for a hash that has not been computed. Takes ASCII bytes or UTF-16 units,
// with the same result, so that the lexer can hash a name before it copies it.
template <typename Char>
constexpr std::uint32_t hash_text(std::basic_string_view<Char> text) {
  std::uint32_t hash = 2166136261U;
  for (const Char unit : text) hash = (hash ^ static_cast<std::uint32_t>(unit)) * 16777619U;
  return hash == 0 ? 1 : hash;
}

// An immutable JavaScript string. Literals and the names of a parsed program live outside any run's
// heap, and carry their hash from the start because runs share them.
struct String {
  const char16_t* units = u"";
  std::uint32_t length = 0;
  std::uint32_t cached_hash = 0;
  bool in_heap = false;

  [[nodiscard]] constexpr std::u16string_view view() const { return {units, length}; }
  [[nodiscard]] constexpr std::uint32_t hash() const {
    return cached_hash != 0 ? cached_hash : hash_text(view());
  }
};

template <std::size_t Size>
struct AsciiLiteral {
  std::array<char16_t, Size> units{};

  // NOLINTNEXTLINE(*-avoid-c-arrays, *-explicit-*): a string literal converts to this.
  consteval AsciiLiteral(const char (&text)[Size]) {
    for (std::size_t i = 0; i < Size; ++i) units[i] = static_cast<char16_t>(text[i]);
  }
  [[nodiscard]] constexpr std::u16string_view view() const { return {units.data(), Size - 1}; }
};

template <AsciiLiteral Text>
inline constexpr String kLiteralString{
    .units = Text.units.data(),
    .length = static_cast<std::uint32_t>(Text.view().size()),
    .cached_hash = hash_text(Text.view()),
};

// "then"_s is a string that costs nothing at run time.
template <AsciiLiteral Text>
consteval const String* operator""_s() {
  return &kLiteralString<Text>;
}

}  // namespace tickwise
