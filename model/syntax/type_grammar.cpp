// TypeScript's types, which are checked for their form and then dropped.
#include "model/syntax/type_eraser.h"

namespace tickwise::syntax {

bool TypeEraser::precedes_word() {
  const Lexeme next = in_.peek();
  return is_word(next.token) && !next.after_newline;
}

bool TypeEraser::annotation() {
  if (!in_.accept(Token::Colon)) return false;
  type();
  return true;
}

bool TypeEraser::angle_brackets() {
  if (!in_.at(Token::Less)) return false;
  open_angles_.push_back(in_.offset());
  in_.advance();
  if (in_.text().starts_with('>')) in_.reject_unsupported("an empty list of types");
  while (!in_.text().starts_with('>')) {
    while (is_one_of(in_.text(), {"const", "in", "out"}) && precedes_word()) in_.advance();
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

void TypeEraser::type() {
  const Cursor::Nested nested(in_);
  if (!in_.accept(Token::BitOr)) in_.accept(Token::BitAnd);
  do {
    type_operand();
    while (in_.at_on_this_line(Token::LeftBracket)) {
      in_.advance();
      if (!in_.at(Token::RightBracket)) type();
      in_.expect(Token::RightBracket);
    }
  } while (in_.accept(Token::BitOr) || in_.accept(Token::BitAnd));
  if (!in_.at_on_this_line(Token::Extends)) return;
  in_.advance();
  type();
  // With no branches, it is the constraint of a type parameter.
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
    parameter_list();
    in_.expect(Token::Arrow);
    type();
  } else if (in_.accept(Token::LeftParen)) {
    type();
    in_.expect(Token::RightParen);
  } else if (in_.at(Token::LeftBracket)) {
    tuple_type();
  } else if (in_.at(Token::LeftBrace)) {
    object_type();
  } else if (in_.at(Token::Backtick)) {
    template_type();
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
  bool parameters = in_.at(Token::RightParen) || in_.at(Token::Ellipsis);
  if (is_word(in_.token()) || in_.at(Token::LeftBrace) || in_.at(Token::LeftBracket)) {
    at_opening() ? balanced() : in_.advance();
    parameters = is_one_of(in_.token(), {Token::Colon, Token::Comma, Token::Question}) ||
                 (in_.accept(Token::RightParen) && in_.at(Token::Arrow));
  }
  in_.rewind(start);
  return parameters;
}

void TypeEraser::parameter_list() {
  in_.expect(Token::LeftParen);
  while (!in_.at(Token::RightParen)) {
    in_.accept(Token::Ellipsis);
    if (!is_word(in_.token()) && !at_opening()) in_.reject_token();
    at_opening() ? balanced() : in_.advance();
    in_.accept(Token::Question);
    annotation();
    if (!in_.accept(Token::Comma)) break;
  }
  in_.expect(Token::RightParen);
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

void TypeEraser::template_type() {
  while (!in_.read_template_text(/*tagged=*/false).last) {
    in_.advance();
    type();
    if (!in_.at(Token::RightBrace)) in_.reject_token();
  }
  in_.advance();
}

void TypeEraser::tuple_type() {
  in_.advance();
  while (!in_.at(Token::RightBracket)) {
    in_.accept(Token::Ellipsis);
    type();
    in_.accept(Token::Question);
    annotation();  // what came first was a label
    if (!in_.accept(Token::Comma)) break;
  }
  in_.expect(Token::RightBracket);
}

void TypeEraser::object_type() {
  in_.expect(Token::LeftBrace);
  while (!in_.accept(Token::RightBrace)) {
    signature();
    if (!in_.accept(Token::Comma)) in_.end_statement();
  }
}

// A member with no body or value: a property, method, accessor, index signature or mapping.
void TypeEraser::signature() {
  const auto accept_sign = [this] { return in_.accept(Token::Plus) || in_.accept(Token::Minus); };
  accept_sign();
  while (is_one_of(in_.text(), {"readonly", "get", "set", "accessor"}) && precedes_key())
    in_.advance();
  if (in_.accept(Token::LeftBracket)) {
    type();
    if (in_.accept(Token::In)) type();
    if (in_.accept_word("as")) type();
    annotation();
    in_.expect(Token::RightBracket);
  } else if (is_key(in_.token())) {
    in_.advance();
  } else if (!in_.at(Token::LeftParen) && !in_.at(Token::Less)) {
    in_.reject_token();
  }
  accept_sign();
  in_.accept(Token::Question);
  if (angle_brackets() || in_.at(Token::LeftParen)) parameter_list();
  annotation();
}

bool TypeEraser::is_key(Token token) {
  return is_word(token) || is_one_of(token, {Token::PrivateName, Token::String, Token::Number});
}

bool TypeEraser::precedes_key() {
  const Lexeme next = in_.peek();
  return !next.after_newline &&
         (is_key(next.token) || next.token == Token::LeftBracket || next.token == Token::Star);
}

// Steps over a template, or from an opening bracket to past the one that closes it.
void TypeEraser::balanced() {
  const Cursor::Nested nested(in_);
  const bool is_template = in_.at(Token::Backtick);
  while (!is_template || !in_.read_template_text(/*tagged=*/false).last) {
    in_.advance();
    while (!is_one_of(in_.token(), {Token::RightParen, Token::RightBracket, Token::RightBrace})) {
      if (in_.at(Token::End)) in_.reject_token();
      at_opening() ? balanced() : in_.advance();
    }
    if (!is_template) break;
  }
  in_.advance();
}

}  // namespace tickwise::syntax
