#include "model/syntax/cursor.h"

#include <string>

#include "model/syntax/rejection.h"

namespace tickwise::syntax {

Cursor::Cursor(std::string_view source, Arena& arena, bool html_comments,
               std::uint32_t nesting_limit)
    : Lexer(source, arena, html_comments), nesting_limit_(nesting_limit) {}

bool Cursor::accept_word(std::string_view word) {
  if (!at_word(word)) return false;
  advance();
  return true;
}

void Cursor::expect_word(std::string_view word) {
  if (!accept_word(word)) reject_token();
}

void Cursor::reject_token() const {
  switch (token()) {
    case Token::End:
      reject(offset(), "Unexpected end of input");
    case Token::Number:
    case Token::BigInt:
      reject(offset(), "Unexpected number");
    case Token::String:
      reject(offset(), "Unexpected string");
    case Token::Backtick:
      reject(offset(), "Unexpected template string");
    default:
      reject(offset(), (is_identifier(token()) ? "Unexpected identifier '" : "Unexpected token '") +
                           std::string(text()) + "'");
  }
}

void Cursor::reject_unsupported(std::string_view feature) const {
  reject(offset(), feature, Status::Unsupported);
}

void Cursor::reject_nesting() const { reject_excess(offset(), "nesting", nesting_limit_); }

}  // namespace tickwise::syntax
