// What each byte can be, whatever the locale.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tickwise::ascii {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// The lexer's classes.
inline constexpr std::uint8_t kWordStart = 1;
inline constexpr std::uint8_t kDigit = 2;
inline constexpr std::uint8_t kWordPart = kWordStart | kDigit;
// A character that stands for itself in every string and template.
inline constexpr std::uint8_t kPlainText = 4;

inline constexpr auto kClasses = [] {
  std::array<std::uint8_t, 256> classes{};
  for (unsigned char c = ' '; c <= '~'; ++c) {
    if (is_letter(static_cast<char>(c)) || c == '$' || c == '_') classes[c] |= kWordStart;
    if (is_digit(static_cast<char>(c))) classes[c] |= kDigit;
    if (std::string_view("\"'`\\$").find(static_cast<char>(c)) == std::string_view::npos) {
      classes[c] |= kPlainText;
    }
  }
  return classes;
}();

constexpr bool is(char c, std::uint8_t classes) {
  return (kClasses[static_cast<unsigned char>(c)] & classes) != 0;
}

constexpr bool is_beyond(char c) { return static_cast<unsigned char>(c) > 0x7F; }

// Where the run of characters of these classes that starts at `at` ends.
constexpr const char* skip(const char* at, std::uint8_t classes) {
  while (is(*at, classes)) ++at;
  return at;
}

// At least 16 for a character that is no hexadecimal digit.
constexpr int digit_value(char c) {
  if (is_digit(c)) return c - '0';
  if (c >= 'a' && c <= 'f') return c - 'a' + 10;
  return c >= 'A' && c <= 'F' ? c - 'A' + 10 : 16;
}

}  // namespace tickwise::ascii
