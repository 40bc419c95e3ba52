#include "model/syntax/type_eraser.h"

#include <algorithm>
#include <initializer_list>
#include <type_traits>

#include "model/syntax/rejection.h"

namespace tickwise::syntax {
namespace {

template <typename T>
bool is_one_of(T value, std::initializer_list<std::type_identity_t<T>> values) {
  return std::ranges::find(values, value) != values.end();
}

bool opens(Token token) {
  return is_one_of(token,
                   {Token::LeftParen, Token::LeftBracket, Token::LeftBrace, Token::Backtick});
}

bool closes(Token token) {
  return is_one_of(token, {Token::RightParen, Token::RightBracket, Token::RightBrace});
}

}  // namespace

// Undoes `attempt` unless it parses and answers true.
template <typename Attempt>
bool TypeEraser::speculate(Attempt attempt) {
  const Lexeme start = in_.current();
  try {
    if (attempt()) return true;
  } catch (const Rejection& rejection) {
    if (rejection.status != Status::SyntaxError) throw;
  }
  in_.rewind(start);
  return false;
}

bool TypeEraser::precedes_word() {
  const Lexeme next = in_.peek();
  return is_word(next.token) && !next.after_newline;
}

bool TypeEraser::annotation() {
  const bool marked =
      in_.accept(Token::Question) || (in_.at_on_this_line(Token::Not) && in_.accept(Token::Not));
  if (!in_.accept(Token::Colon)) return marked;
  type();
  return true;
}

bool TypeEraser::optional_mark() {
  return is_one_of(in_.peek().token, {Token::Colon, Token::Comma, Token::RightParen});
}

bool TypeEraser::angle_brackets() {
  if (!in_.at(Token::Less)) return false;
  open_angles_.push_back(in_.offset());
  in_.advance();
  while (!in_.text().starts_with('>')) {
    if (is_one_of(in_.text(), {"const", "in", "out"}) && precedes_word()) in_.advance();
    type();
    if (in_.accept(Token::Assign)) type();
    if (!in_.accept(Token::Comma)) break;
  }
  if (!in_.text().starts_with('>')) in_.reject_token();
  open_angles_.pop_back();
  // Takes only the first character of `>>` or `>=`.
  Lexeme bracket = in_.current();
  bracket.end = bracket.start + 1;
  in_.rewind(bracket);
  in_.advance();
  return true;
}

bool TypeEraser::operand_suffix() {
  if (in_.at_on_this_line(Token::Not)) return in_.accept(Token::Not);
  if (!in_.at(Token::Less) || std::ranges::binary_search(open_angles_, in_.offset())) return false;
  open_angles_.clear();
  return speculate([this] {
    return angle_brackets() &&
           (in_.at_statement_end() || is_one_of(in_.token(), {Token::LeftParen, Token::Backtick,
                                                              Token::RightParen, Token::Comma}));
  });
}

bool TypeEraser::assertion() {
  if (in_.current().after_newline || !(in_.accept_word("as") || in_.accept_word("satisfies"))) {
    return false;
  }
  type();
  return true;
}

void TypeEraser::arrow_return_type() {
  if (in_.at(Token::Colon)) speculate([this] { return annotation() && in_.at(Token::Arrow); });
}

void TypeEraser::skip_class_heritage() {
  if (!enabled_) return;
  angle_brackets();
  if (!in_.accept_word("implements")) return;
  do {
    type();
  } while (in_.accept(Token::Comma));
}

bool TypeEraser::declaration() {
  const std::string_view word = in_.text();
  if (word == "enum" || (word == "const" && in_.peek().token == Token::Enum)) {
    in_.reject_unsupported("a TypeScript enum");
  }
  if (word == "import" || word == "export") {
    return speculate([this] {
      in_.advance();
      if (in_.at_word("type")) {
        in_.advance();
        if (in_.at_word("from") || in_.at(Token::Comma)) return false;
        rest_of_statement();
        return true;
      }
      in_.accept(Token::Default);
      return declaration();
    });
  }
  if (!is_one_of(word, {"type", "interface", "declare", "abstract", "namespace", "module"})) {
    return false;
  }
  const Token next = in_.peek().token;
  if (!precedes_word() || next == Token::In || next == Token::Instanceof) return false;
  if (word == "namespace" || word == "module") in_.reject_unsupported("a TypeScript namespace");
  in_.advance();
  if (word == "abstract") return false;
  if (word == "declare") {
    rest_of_statement();
    return true;
  }
  in_.advance();
  angle_brackets();
  if (word == "type") {
    in_.expect(Token::Assign);
    type();
    in_.end_statement();
    return true;
  }
  while (in_.accept(Token::Extends) || in_.accept(Token::Comma)) type();
  if (!in_.at(Token::LeftBrace)) in_.reject_token();
  balanced();
  return true;
}

bool TypeEraser::member_modifiers() {
  while (is_one_of(in_.text(), {"public", "private", "protected", "readonly", "override",
                                "abstract", "declare"})) {
    const Lexeme next = in_.peek();
    const bool starts_key = is_word(next.token) ||
                            is_one_of(next.token, {Token::PrivateName, Token::String, Token::Number,
                                                   Token::LeftBracket, Token::Star});
    if (!starts_key || next.after_newline) return false;
    if (in_.at_word("abstract") || in_.at_word("declare")) {
      rest_of_statement();
      return true;
    }
    in_.advance();
  }
  // An index signature.
  return in_.at(Token::LeftBracket) && speculate([this] {
           const Lexeme bracket = in_.current();
           in_.advance();
           if (!is_word(in_.token()) || in_.peek().token != Token::Colon) return false;
           in_.rewind(bracket);
           rest_of_statement();
           return true;
         });
}

bool TypeEraser::parameter() {
  if (is_one_of(in_.text(), {"public", "private", "protected", "readonly", "override"}) &&
      precedes_word()) {
    in_.reject_unsupported("a TypeScript parameter property");
  }
  return in_.accept(Token::This) && annotation();
}

bool TypeEraser::specifier() {
  return in_.at_word("type") && speculate([this] {
           in_.advance();
           if (!is_word(in_.token()) || in_.at_word("as")) return false;
           while (is_word(in_.token())) in_.advance();
           return true;
         });
}

void TypeEraser::type() {
  const Cursor::Nested nested(in_);
  if (!in_.accept(Token::BitOr)) in_.accept(Token::BitAnd);
  do {
    type_operand();
    while (in_.at_on_this_line(Token::LeftBracket)) balanced();
  } while (in_.accept(Token::BitOr) || in_.accept(Token::BitAnd));
  if (!in_.at_on_this_line(Token::Extends)) return;
  in_.advance();
  type();
  if (!in_.accept(Token::Question)) return;
  type();
  in_.expect(Token::Colon);
  type();
}

void TypeEraser::type_operand() {
  while (is_one_of(in_.text(), {"keyof", "readonly", "typeof", "new"}) ||
         (is_one_of(in_.text(), {"unique", "infer", "asserts", "abstract"}) && precedes_word())) {
    in_.advance();
  }
  if (angle_brackets() || at_function_type()) {
    if (!in_.at(Token::LeftParen)) in_.reject_token();
    balanced();
    if (in_.accept(Token::Arrow)) type();
  } else if (opens(in_.token())) {
    balanced();
  } else if (is_word(in_.token())) {
    named_type();
  } else {
    in_.accept(Token::Minus);
    if (!is_one_of(in_.token(), {Token::Number, Token::BigInt, Token::String})) in_.reject_token();
    in_.advance();
  }
}

// Tells `(a: T) => U` from `(T | U)`, after which an arrow is not the type's own.
bool TypeEraser::at_function_type() {
  if (!in_.at(Token::LeftParen)) return false;
  const Lexeme start = in_.current();
  in_.advance();
  const bool parameters =
      is_word(in_.token())
          ? is_one_of(in_.peek().token,
                      {Token::Colon, Token::Comma, Token::Question, Token::RightParen})
          : is_one_of(in_.token(),
                      {Token::RightParen, Token::Ellipsis, Token::LeftBrace, Token::LeftBracket});
  in_.rewind(start);
  return parameters;
}

void TypeEraser::named_type() {
  if (in_.accept(Token::Import)) {
    if (!in_.at(Token::LeftParen)) in_.reject_token();
    balanced();
  } else {
    in_.advance();
  }
  while (in_.accept(Token::Dot)) in_.advance();
  if (in_.current().after_newline) return;
  if (in_.accept_word("is")) {
    type();
  } else {
    angle_brackets();
  }
}

// Steps over a template, or from an opening bracket to past the one that closes it.
void TypeEraser::balanced() {
  const Cursor::Nested nested(in_);
  const bool is_template = in_.at(Token::Backtick);
  while (!is_template || !in_.read_template_text(/*tagged=*/false).last) {
    in_.advance();
    while (!closes(in_.token())) {
      if (in_.at(Token::End)) in_.reject_token();
      opens(in_.token()) ? balanced() : in_.advance();
    }
    if (!is_template) break;
  }
  in_.advance();
}

void TypeEraser::rest_of_statement() {
  do {
    if (!annotation()) opens(in_.token()) ? balanced() : in_.advance();
  } while (!in_.at_statement_end());
  in_.end_statement();
}

}  // namespace tickwise::syntax
