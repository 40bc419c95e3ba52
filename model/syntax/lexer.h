#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/changes.h"
#include "model/syntax/names.h"
#include "model/syntax/token.h"

namespace tickwise::syntax {

// A stretch of the source, in bytes.
struct Extent {
  std::uint32_t start = 0;
  std::uint32_t end = 0;
};

struct Lexeme {
  Token token = Token::End;
  Token operation = Token::End;  // of a compound assignment
  bool after_newline = false;
  bool legacy_octal = false;  // a number or an escape that strict code refuses
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  std::uint32_t previous_end = 0;
  // A word, a private name, a string's value or a BigInt's digits. A word that is spelled with an
  // escape is always Token::Identifier.
  Name* name = nullptr;
  double number = 0;
};

// The text of a template between two substitutions.
struct TemplateText {
  Name* cooked = nullptr;  // null after a bad escape, which only a tagged template may hold
  Name* raw = nullptr;     // only for a tagged template
  bool last = false;
};

struct RegExpText {
  Name* pattern = nullptr;
  Name* flags = nullptr;
};

// https://tc39.es/ecma262/#sec-ecmascript-language-lexical-grammar
// Reads one token at a time. Only the parser knows where a template's text or a regular expression
// starts, so it asks for those.
class Lexer {
 public:
  // `source` is valid UTF-8, and Window::kSize NULs follow it.
  Lexer(std::string_view source, Arena& arena, bool html_comments);

  [[nodiscard]] const Lexeme& current() const { return current_; }
  [[nodiscard]] std::string_view text() const {
    return source_.substr(current_.start, current_.end - current_.start);
  }
  void advance();
  [[nodiscard]] Lexeme peek();
  void rewind(const Lexeme& lexeme) { current_ = lexeme; }

  // These extend the current token: a backtick or closing brace, and a slash.
  TemplateText read_template_text(bool tagged);
  RegExpText read_regexp();

  // From now on, each comment that it passes is added once.
  void record_comments(std::vector<Extent>& comments) { comments_ = &comments; }

  Names& names() { return names_; }
  // Notes that the text just read needs this change. Those of the syntax ascend.
  void require(Change change) { newest_syntax_ = std::max(newest_syntax_, change); }
  [[nodiscard]] Change newest_syntax() const { return newest_syntax_; }

 private:
  [[nodiscard]] std::uint32_t offset_of(const char* at) const {
    return static_cast<std::uint32_t>(at - source_.data());
  }
  [[nodiscard]] bool at_end(const char* at) const { return offset_of(at) >= source_.size(); }
  [[noreturn]] void fail(const char* at,
                         std::string_view message = "Invalid or unexpected token") const;

  // Each of these takes where something starts and returns where it ends.
  const char* skip_unusual_space(const char* at);
  const char* skip_comment(const char* at);
  const char* skip_line(const char* at) const;
  const char* skip_block_comment(const char* at);
  const char* read_token(const char* at);
  const char* read_operator(const char* at);
  const char* read_word(const char* at);
  const char* read_unusual_word(const char* at);
  const char* read_number(const char* at);
  const char* read_unusual_number(const char* at);
  const char* read_digits(const char* at, int radix, std::string& digits);
  const char* read_string(const char* at);
  // These two return null for a malformed escape. `at` follows the backslash and the `u`.
  const char* read_escape(const char* at);
  static const char* read_unicode_escape(const char* at, char32_t& code_point);

  Name* intern_ascii(const char* from, const char* to) {
    return names_.intern(std::string_view(from, to));
  }
  Name* intern_source(const char* from, const char* to);

  std::string_view source_;
  Names names_;
  bool html_comments_;
  Change newest_syntax_ = Change::None;
  Lexeme current_;
  std::vector<Extent>* comments_ = nullptr;
  std::u16string buffer_;  // for text that has escapes or is not ASCII
};

}  // namespace tickwise::syntax
