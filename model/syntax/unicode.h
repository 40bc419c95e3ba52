// The classes of characters beyond ASCII that the grammar cares about.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace tickwise::syntax {

// A set of characters, written for PCRE2, which carries the Unicode tables.
class CharacterClass {
 public:
  explicit CharacterClass(std::u16string_view pattern);

  [[nodiscard]] bool is_valid() const { return code_ != nullptr; }
  [[nodiscard]] bool contains(char32_t code_point) const;
  [[nodiscard]] bool occurs_in(std::u16string_view text) const;

 private:
  std::shared_ptr<void> code_;
};

// A newer Unicode than PCRE2's may have given it a meaning.
bool is_unassigned(char32_t code_point);

// https://tc39.es/ecma262/#sec-names-and-keywords
bool is_identifier_start(char32_t code_point);
bool is_identifier_part(char32_t code_point);

// https://tc39.es/ecma262/#sec-white-space
bool is_space_beyond_ascii(char32_t code_point);

// https://tc39.es/ecma262/#sec-line-terminators
// The length of the line end that the NUL-terminated `text` starts with, or 0.
constexpr int line_end_length(const char* text) {
  if (text[0] == '\n') return 1;
  if (text[0] == '\r') return text[1] == '\n' ? 2 : 1;
  return text[0] == '\xE2' && text[1] == '\x80' && (text[2] == '\xA8' || text[2] == '\xA9') ? 3 : 0;
}

// Reads one character of valid UTF-8 and moves past it.
char32_t take_code_point(const char*& text);
void append_code_point(std::u16string& text, char32_t code_point);

// For messages. A lone surrogate becomes U+FFFD.
std::string message_text(std::u16string_view text);

}  // namespace tickwise::syntax
