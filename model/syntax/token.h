#pragma once

#include <cstdint>
#include <string_view>

namespace tickwise::syntax {

// The predicates below rely on this order.
enum class Token : std::uint8_t {
  End,
  Number,
  BigInt,
  String,
  Backtick,
  PrivateName,

  LeftParen,
  RightParen,
  LeftBracket,
  RightBracket,
  LeftBrace,
  RightBrace,
  Dot,
  Ellipsis,
  Semicolon,
  Comma,
  Colon,
  Question,
  QuestionDot,
  Arrow,
  At,
  Assign,
  CompoundAssign,
  Increment,
  Decrement,
  Not,
  Tilde,

  Coalesce,
  Or,
  And,
  BitOr,
  BitXor,
  BitAnd,
  Equal,
  NotEqual,
  StrictEqual,
  StrictNotEqual,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  Plus,
  Minus,
  Star,
  Slash,
  Percent,
  StarStar,

  // Words that are always identifiers.
  Identifier,
  Async,
  Get,
  Of,
  Set,
  Using,
  WrapperParameter,  // one of kWrapperParameters
  // Words that are identifiers in some places.
  Arguments,
  Eval,
  Await,
  Yield,
  Let,
  Static,
  StrictReserved,
  // Reserved words.
  Break,
  Case,
  Catch,
  Class,
  Const,
  Continue,
  Debugger,
  Default,
  Delete,
  Do,
  Else,
  Enum,
  Export,
  Extends,
  False,
  Finally,
  For,
  Function,
  If,
  Import,
  In,
  Instanceof,
  New,
  Null,
  Return,
  Super,
  Switch,
  This,
  Throw,
  True,
  Try,
  Typeof,
  Var,
  Void,
  While,
  With,
};

constexpr bool is_word(Token token) { return token >= Token::Identifier; }
constexpr bool is_reserved(Token token) { return token >= Token::Break; }
constexpr bool is_identifier(Token token) { return is_word(token) && !is_reserved(token); }
constexpr bool is_reserved_when_strict(Token token) { return token >= Token::Yield; }
constexpr bool is_eval_or_arguments(Token token) {
  return token == Token::Eval || token == Token::Arguments;
}
constexpr bool is_short_circuit(Token token) {
  return token >= Token::Coalesce && token <= Token::And;
}

// Of a unary or binary operator.
std::string_view spelling_of(Token operation);

}  // namespace tickwise::syntax
