#pragma once

#include <cstdint>
#include <string_view>

#include "model/syntax/lexer.h"

namespace tickwise::syntax {

// A place in the stream of tokens, with the small steps that any grammar is written in.
class Cursor : public Lexer {
 public:
  Cursor(std::string_view source, Arena& arena, bool html_comments, std::uint32_t nesting_limit);

  // Counts one level of the source's nesting while it lives.
  class Nested {
   public:
    explicit Nested(Cursor& cursor) : cursor_(cursor) {
      if (cursor.depth_ >= cursor.nesting_limit_) [[unlikely]]
        cursor.reject_nesting();
      ++cursor.depth_;
    }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --cursor_.depth_; }

   private:
    Cursor& cursor_;
  };

  [[nodiscard]] bool is_nested() const { return depth_ != 0; }
  [[nodiscard]] Token token() const { return current().token; }
  [[nodiscard]] std::uint32_t offset() const { return current().start; }
  [[nodiscard]] bool at(Token wanted) const { return token() == wanted; }
  [[nodiscard]] bool at_on_this_line(Token wanted) const {
    return at(wanted) && !current().after_newline;
  }
  // For the words that are too rare to have a token.
  [[nodiscard]] bool at_word(std::string_view word) const { return text() == word; }

  bool accept(Token wanted) {
    if (!at(wanted)) return false;
    advance();
    return true;
  }
  bool accept_word(std::string_view word);
  void expect(Token wanted) {
    if (!accept(wanted)) reject_token();
  }
  void expect_word(std::string_view word);

  // https://tc39.es/ecma262/#sec-automatic-semicolon-insertion
  [[nodiscard]] bool at_statement_end() const {
    return at(Token::Semicolon) || at(Token::RightBrace) || at(Token::End) ||
           current().after_newline;
  }
  void end_statement() {
    if (!at_statement_end()) reject_token();
    accept(Token::Semicolon);
  }

  [[noreturn]] void reject_token() const;
  [[noreturn]] void reject_unsupported(std::string_view feature) const;

 private:
  [[noreturn]] void reject_nesting() const;

  std::uint32_t nesting_limit_;
  std::uint32_t depth_ = 0;
};

}  // namespace tickwise::syntax
