#include "model/syntax/type_eraser.h"

#include <array>
#include <string>

namespace tickwise::syntax {

bool TypeEraser::variable_type() {
  if (in_.at_on_this_line(Token::Not)) in_.advance();
  if (!annotation()) return false;
  if (in_.at_on_this_line(Token::In) || (in_.at_word("of") && !in_.current().after_newline))
    reject(in_.offset(), "The variable of this loop cannot have a type");
  return true;
}

bool TypeEraser::parameter_type() {
  const bool is_optional = in_.accept(Token::Question);
  const bool is_typed = annotation();
  if (is_optional && in_.at(Token::Assign))
    reject(in_.offset(), "An optional parameter cannot have a default");
  return is_optional || is_typed;
}

bool TypeEraser::member_type() {
  if (in_.at(Token::Question) || in_.at_on_this_line(Token::Not)) in_.advance();
  return annotation();
}

bool TypeEraser::optional_mark() {
  return is_one_of(in_.peek().token, {Token::Colon, Token::Comma, Token::RightParen});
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

bool TypeEraser::arrow_return_type() {
  return in_.at(Token::Colon) && speculate([this] { return annotation() && in_.at(Token::Arrow); });
}

bool TypeEraser::class_heritage() {
  angle_brackets();
  if (!in_.accept_word("implements")) return false;
  do {
    type();
  } while (in_.accept(Token::Comma));
  return true;
}

bool TypeEraser::declaration() {
  const std::string_view word = in_.text();
  if (word == "enum" || (word == "const" && in_.peek().token == Token::Enum)) {
    in_.reject_unsupported("a TypeScript enum");
  }
  if (word == "import" || word == "export") {
    return speculate([this, word] {
      in_.advance();
      if (in_.at_word("type") && (word == "import" || !precedes_word())) {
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
  if (word == "abstract") {
    if (!in_.at(Token::Class)) in_.reject_token();
    abstract_classes_.push_back(in_.offset());
    return false;
  }
  if (word == "declare") {
    ambient_declaration();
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
  object_type();
  return true;
}

// What follows `declare`.
void TypeEraser::ambient_declaration() {
  const std::string_view word = in_.text();
  if (word == "type" || word == "interface") {
    if (!declaration()) in_.reject_token();
  } else if (word == "function" || word == "async") {
    in_.accept_word("async");
    in_.advance();
    in_.accept(Token::Star);
    signature();
    in_.end_statement();
  } else if (is_one_of(word, {"var", "let", "const"}) && in_.peek().token != Token::Enum) {
    do {
      in_.advance();
      at_opening() ? balanced() : in_.advance();
      annotation();
      if (in_.accept(Token::Assign)) type();
    } while (in_.at(Token::Comma));
    in_.end_statement();
  } else if (word == "module" && in_.peek().token != Token::String) {
    reject(in_.offset(), "Node does not strip a `module`. Use `namespace`");
  } else if (is_one_of(word,
                       {"abstract", "class", "const", "enum", "global", "module", "namespace"})) {
    while (!in_.at(Token::LeftBrace) && !in_.at(Token::Semicolon) && !in_.at(Token::End)) {
      if (!angle_brackets()) in_.advance();
    }
    in_.at(Token::LeftBrace) ? balanced() : in_.end_statement();
  } else {
    in_.reject_token();
  }
}

bool TypeEraser::member_modifiers(Owner owner, bool follows_static) {
  // In the order in which they must come. The first three exclude each other.
  constexpr auto kModifiers = std::to_array<std::string_view>(
      {"public", "private", "protected", "static", "abstract", "override", "readonly"});
  const auto after_access = kModifiers.begin() + 3;
  auto allowed = follows_static ? after_access + 1 : kModifiers.begin();
  bool is_only_a_type = false;
  for (;; in_.advance()) {
    const std::string_view word = in_.text();
    const auto found = std::ranges::find(kModifiers, word);
    if ((found == kModifiers.end() && word != "declare") || !precedes_key()) break;
    if (word == "static" && !is_only_a_type) return false;
    is_only_a_type |= word == "abstract" || word == "declare";
    if (word == "declare") continue;
    if (found < allowed || (found < after_access && in_.peek().token == Token::PrivateName) ||
        (word == "abstract" && !std::ranges::binary_search(abstract_classes_, owner.offset)) ||
        (word == "override" && !owner.has_heritage) || (word == "readonly" && precedes_method())) {
      reject(in_.offset(), "The modifier '" + std::string(word) + "' cannot be used here");
    }
    allowed = std::max(found + 1, after_access);
  }
  if (is_only_a_type) {
    signature();
    if (in_.at(Token::Assign)) in_.reject_unsupported("a value for a member that is only declared");
    in_.end_statement();
    return true;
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

bool TypeEraser::precedes_method() {
  const Lexeme start = in_.current();
  in_.advance();
  const bool is_method =
      is_key(in_.token()) && is_one_of(in_.peek().token, {Token::LeftParen, Token::Less});
  in_.rewind(start);
  return is_method;
}

bool TypeEraser::parameter(bool is_first) {
  if (is_one_of(in_.text(), {"public", "private", "protected", "readonly", "override"}) &&
      precedes_word()) {
    in_.reject_unsupported("a TypeScript parameter property");
  }
  return is_first && in_.accept(Token::This) && annotation();
}

bool TypeEraser::specifier() {
  return in_.at_word("type") && speculate([this] {
           in_.advance();
           if (!is_word(in_.token()) || in_.at_word("as")) return false;
           while (is_word(in_.token())) in_.advance();
           return true;
         });
}

void TypeEraser::rest_of_statement() {
  do {
    if (!annotation()) at_opening() ? balanced() : in_.advance();
  } while (!in_.at_statement_end());
  in_.end_statement();
}

}  // namespace tickwise::syntax
