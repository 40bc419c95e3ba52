// Expressions from the comma down to the unary operators.
#include <array>

#include "model/syntax/parser.h"

namespace tickwise::syntax {
namespace {

constexpr int kRelational = 8;

// 0 for a token that is no binary operator.
constexpr auto kPrecedences = [] {
  std::array<std::uint8_t, 256> table{};
  std::uint8_t level = 0;
  const auto next_level = [&](std::initializer_list<Token> tokens) {
    ++level;
    for (const Token token : tokens) table[static_cast<std::size_t>(token)] = level;
  };
  next_level({Token::Coalesce});
  next_level({Token::Or});
  next_level({Token::And});
  next_level({Token::BitOr});
  next_level({Token::BitXor});
  next_level({Token::BitAnd});
  next_level({Token::Equal, Token::NotEqual, Token::StrictEqual, Token::StrictNotEqual});
  next_level({Token::Less, Token::Greater, Token::LessEqual, Token::GreaterEqual, Token::In,
              Token::Instanceof});
  next_level({Token::ShiftLeft, Token::ShiftRight, Token::ShiftRightUnsigned});
  next_level({Token::Plus, Token::Minus});
  next_level({Token::Star, Token::Slash, Token::Percent});
  next_level({Token::StarStar});
  return table;
}();

constexpr int precedence(Token token) { return kPrecedences[static_cast<std::size_t>(token)]; }
static_assert(precedence(Token::Less) == kRelational);

bool is_bare_and_or(const Node& node) {
  if (node.kind != Kind::Binary || node.parenthesized) return false;
  return node.as<Binary>().operation == Token::And || node.as<Binary>().operation == Token::Or;
}

void check_operands(const Binary& binary) {
  const Node& left = *binary.left;
  if (binary.operation == Token::Coalesce &&
      (is_bare_and_or(left) || is_bare_and_or(*binary.right))) {
    reject(binary.offset, "'?\?' needs parentheses beside '&&' or '||'");
  }
  if (binary.operation == Token::StarStar && !left.parenthesized &&
      (left.kind == Kind::Unary || left.kind == Kind::Await)) {
    reject(left.offset, "A unary operator before '**' needs parentheses");
  }
}

void check_deletable(const Node* operand, bool strict) {
  if (strict && operand->kind == Kind::Identifier) {
    reject(operand->offset, "Delete of an unqualified identifier in strict mode.");
  }
  if (operand->kind == Kind::OptionalChain) operand = operand->as<Wrapper>().operand;
  if (operand->kind != Kind::Member) return;
  const Node* key = operand->as<Member>().key;
  if (key != nullptr && key->kind == Kind::PrivateName) {
    reject(key->offset, "Private fields can not be deleted");
  }
}

bool ends_yield(Token token) {
  return token == Token::RightParen || token == Token::RightBracket || token == Token::Comma ||
         token == Token::Colon || token == Token::In;
}

}  // namespace

// https://tc39.es/ecma262/#sec-runtime-errors-for-function-call-assignment-targets
void Parser::refuse_unmodelled_target(const Node& target) const {
  if (target.kind == Kind::Call && !context_.strict)
    reject(target.offset, "assignment to a call", Status::Unsupported);
  if (target.kind == Kind::Member && context_.is_in_sloppy_class)
    reject(target.offset, "assignment to a property in a class's key or heritage",
           Status::Unsupported);
}

Node* Parser::parse_expression(In in) {
  Node* expression = parse_assignment(in);
  while (at(Token::Comma)) {
    const std::uint32_t comma = take();
    expression = make<Binary>(Kind::Binary, comma, Token::Comma, expression, parse_assignment(in));
  }
  return expression;
}

// https://tc39.es/ecma262/#sec-assignment-operators
Node* Parser::parse_assignment(In in) {
  const Nested nested(*this);
  if (at(Token::Yield) && context_.may_yield) return parse_yield(in);
  assignment_start_ = offset();
  assignment_in_ = in;
  Node* left = parse_left_operand(1, in);
  // Most expressions are a single operand.
  if (at(Token::RightParen) || at(Token::Semicolon) || at(Token::Comma)) return left;
  left = parse_binary(left, 1, in);
  if (at(Token::Question)) return parse_conditional(left, in);
  if (!at(Token::Assign) && !at(Token::CompoundAssign)) return left;
  const Token operation = at(Token::Assign) ? Token::Assign : current().operation;
  refuse_unmodelled_target(*left);
  if (operation == Token::Assign) {
    check_pattern(*left, std::nullopt);
  } else {
    check_simple_target(*left);
  }
  const std::uint32_t sign = take();
  return make<Binary>(Kind::Assign, sign, operation, left, parse_assignment(in));
}

Node* Parser::parse_yield(In in) {
  const std::uint32_t start = take();
  context_.last_suspension = start;
  if (at_statement_end() || ends_yield(token())) return make<Wrapper>(Kind::Yield, start, nullptr);
  const Kind kind = accept(Token::Star) ? Kind::YieldStar : Kind::Yield;
  return make<Wrapper>(kind, start, parse_assignment(in));
}

Node* Parser::parse_conditional(Node* test, In in) {
  if (is_bare_arrow(*test) || types_.at_optional_mark()) return test;
  const std::uint32_t question = take();
  Node* consequent = parse_assignment();
  if (types_.enabled() && is_bare_arrow(*consequent) && !at(Token::Colon))
    reject_unsupported("a conditional whose branches look like an arrow function with a type");
  expect(Token::Colon);
  return make<Conditional>(Kind::Conditional, question, test, consequent, parse_assignment(in));
}

// Takes the operators whose precedence is at least `weakest`.
Node* Parser::parse_binary(Node* left, int weakest, In in) {
  for (;;) {
    if (weakest <= kRelational && types_.skip_assertion()) {
      if (left->kind == Kind::Binary && !left->parenthesized &&
          (precedence(token()) > precedence(left->as<Binary>().operation) || at(Token::StarStar))) {
        reject(offset(), "Without its type, this expression would group differently");
      }
      continue;
    }
    const Token operation = token();
    const int level = precedence(operation);
    if (level < weakest || is_bare_arrow(*left)) return left;
    if (operation == Token::In && in == In::EndsExpression) return left;
    const Nested nested(*this);
    const std::uint32_t sign = take();
    const int right_level = operation == Token::StarStar ? level : level + 1;
    Node* right = parse_binary(parse_left_operand(right_level, in), right_level, in);
    auto* binary = make<Binary>(Kind::Binary, sign, operation, left, right);
    check_operands(*binary);
    left = binary;
  }
}

// A private name is an operand only before `in`.
Node* Parser::parse_left_operand(int weakest, In in) {
  if (!at(Token::PrivateName)) return parse_unary();
  if (weakest > kRelational || in == In::EndsExpression || peek().token != Token::In)
    reject_token();
  require(Change::Es2022Syntax);
  return parse_private_name();
}

Node* Parser::parse_unary() {
  switch (token()) {
    case Token::Not:
    case Token::Tilde:
    case Token::Plus:
    case Token::Minus:
    case Token::Typeof:
    case Token::Void:
    case Token::Delete:
    case Token::Increment:
    case Token::Decrement:
    case Token::Less:
      return parse_prefix_operator();
    case Token::Await:
      if (context_.may_await) return parse_await();
      break;
    default:
      break;
  }
  Node* operand = parse_primary();
  if (is_bare_arrow(*operand)) return operand;
  operand = parse_chain(operand, /*calls=*/true);
  if (!at_on_this_line(Token::Increment) && !at_on_this_line(Token::Decrement)) return operand;
  const Token operation = token();
  advance();
  return make_update(operation, /*prefix=*/false, operand);
}

Node* Parser::parse_prefix_operator() {
  const Nested nested(*this);
  const Token operation = token();
  if (operation == Token::Less) {
    const std::uint32_t angle = offset();
    if (!types_.skip_type_parameters()) reject_token();
    if (angle == assignment_start_) assignment_start_ = offset();
    Node* arrow = at(Token::LeftParen) ? parse_unary() : nullptr;
    if (arrow == nullptr || !is_bare_arrow(*arrow))
      reject(angle, "Node does not strip an assertion written `<T>value`. Use `value as T`");
    return arrow;
  }
  const std::uint32_t start = take();
  Node* operand = parse_unary();
  if (operation == Token::Increment || operation == Token::Decrement) {
    return make_update(operation, /*prefix=*/true, operand);
  }
  if (operation == Token::Delete) check_deletable(operand, context_.strict);
  return make<Unary>(Kind::Unary, start, operation, operand);
}

Node* Parser::parse_await() {
  const Nested nested(*this);
  const std::uint32_t start = take();
  context_.last_suspension = start;
  await_ends_line_ = current().after_newline;
  return make<Wrapper>(Kind::Await, start, parse_unary());
}

Node* Parser::make_update(Token operation, bool prefix, Node* target) {
  refuse_unmodelled_target(*target);
  check_simple_target(*target);
  return make<Update>(Kind::Update, target->offset, operation, prefix, target);
}

}  // namespace tickwise::syntax
