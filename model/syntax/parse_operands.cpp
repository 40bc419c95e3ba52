// Names, parentheses, and the chains of members and calls that follow them.
#include "model/syntax/parser.h"

namespace tickwise::syntax {
namespace {

constexpr std::string_view kMisplacedAwait =
    "await is only valid in async functions and the top level bodies of modules";

// Whether the token starts an operand and cannot follow one.
bool only_starts_operand(Token token) {
  if (token == Token::In || token == Token::Instanceof || token == Token::Of) return false;
  return is_word(token) || token == Token::Number || token == Token::String;
}

}  // namespace

// https://tc39.es/ecma262/#sec-left-hand-side-expressions
// Without `calls` this reads what `new` constructs.
Node* Parser::parse_chain(Node* operand, bool calls) {
  bool has_optional = false;
  for (;;) {
    if (at(Token::Dot) || at(Token::LeftBracket)) {
      operand = parse_member(operand, /*optional=*/false);
    } else if (at(Token::LeftParen) && calls) {
      operand = parse_call(operand, /*optional=*/false);
    } else if (calls && accept(Token::QuestionDot)) {
      has_optional = true;
      types_.skip_type_parameters();
      operand = at(Token::LeftParen) ? parse_call(operand, /*optional=*/true)
                                     : parse_member(operand, /*optional=*/true);
    } else if (at(Token::Backtick)) {
      if (has_optional) reject(offset(), "Invalid tagged template on optional chain");
      operand = parse_tagged_template(operand);
    } else if (!types_.skip_operand_suffix()) {
      break;
    }
  }
  return has_optional ? make<Wrapper>(Kind::OptionalChain, operand->offset, operand) : operand;
}

Node* Parser::parse_member(Node* object, bool optional) {
  const bool bracketed = at(Token::LeftBracket);
  if (!bracketed && !optional) advance();
  auto* member = make<Member>(Kind::Member, offset(), object, nullptr, nullptr, optional);
  if (is_word(token())) {
    member->name = current().name;
    advance();
  } else if (at(Token::PrivateName) && object->kind != Kind::Super) {
    member->key = parse_private_name();
  } else {
    if (!bracketed) reject_token();
    advance();
    member->key = parse_expression();
    expect(Token::RightBracket);
  }
  return member;
}

Node* Parser::parse_call(Node* callee, bool optional) {
  // Points at the callee's name, or at the parenthesis when it has none.
  const bool named = callee->kind == Kind::Member || callee->kind == Kind::Identifier;
  auto* call = make<Call>(Kind::Call, named ? callee->offset : offset(), callee);
  call->optional = optional;
  advance();
  while (!at(Token::RightParen)) {
    call->arguments.append(parse_element());
    if (!accept(Token::Comma)) break;
  }
  if (!accept(Token::RightParen)) reject(offset(), "missing ) after argument list");
  return call;
}

Node* Parser::parse_element() {
  if (!at(Token::Ellipsis)) return parse_assignment();
  const std::uint32_t start = take();
  return make<Wrapper>(Kind::Spread, start, parse_assignment());
}

Node* Parser::parse_tagged_template(Node* tag) {
  auto* call = make<Call>(Kind::Call, tag->offset, tag);
  parse_template(&call->arguments);
  return call;
}

Node* Parser::parse_primary() {
  switch (token()) {
    case Token::Number:
    case Token::BigInt:
    case Token::String:
      return parse_scalar();
    case Token::Backtick:
      return parse_template(nullptr);
    case Token::LeftParen:
      return parse_parenthesized();
    case Token::LeftBracket:
      return parse_array();
    case Token::LeftBrace:
      return parse_object();
    case Token::CompoundAssign:
      if (current().operation != Token::Slash) reject_token();
      [[fallthrough]];
    case Token::Slash: {
      const RegExpText text = read_regexp();
      return make<RegExp>(Kind::RegExp, take(), text.pattern, text.flags);
    }
    case Token::Null:
      return make<Node>(Kind::Null, take());
    case Token::True:
      return make<Node>(Kind::True, take());
    case Token::False:
      return make<Node>(Kind::False, take());
    case Token::This:
      return scopes_.reference_this(take());
    case Token::Function:
      return parse_function_expression(offset(), /*is_async=*/false);
    case Token::Class:
      return parse_class(nullptr);
    case Token::New:
      return parse_new();
    case Token::Super:
      return parse_super();
    case Token::Import:
      return parse_import_operand();
    case Token::Async:
      return parse_async_operand();
    case Token::At:
      reject_unsupported("a decorator");
    default:
      return parse_word_operand();
  }
}

Node* Parser::parse_word_operand() {
  Identifier* identifier = parse_identifier();
  if (at(Token::Arrow) && identifier->offset == assignment_start_) {
    Cover parameters;
    parameters.items.append(identifier);
    return parse_arrow(identifier->offset, parameters, /*is_async=*/false, assignment_in_);
  }
  if (identifier->name->word == Token::Await && only_starts_operand(token()) &&
      !current().after_newline) {
    reject(identifier->offset, kMisplacedAwait);
  }
  return identifier;
}

Node* Parser::parse_async_operand() {
  const Lexeme async = current();
  const bool may_be_arrow = async.start == assignment_start_;
  const In in = assignment_in_;
  advance();
  if (at_on_this_line(Token::Function)) return parse_function_expression(async.start, true);
  if (may_be_arrow && !current().after_newline) {
    if (is_identifier(token()) && peek().token == Token::Arrow) {
      Cover parameters;
      parameters.items.append(parse_identifier());
      return parse_arrow(async.start, parameters, /*is_async=*/true, in);
    }
    types_.skip_operand_suffix();
    if (at(Token::LeftParen)) {
      Identifier* callee = reference(async.name, async.start);
      const Cover cover = parse_cover();
      if (at(Token::Arrow)) return parse_arrow(async.start, cover, /*is_async=*/true, in);
      if (cover.typed) reject_token();
      return make<Call>(Kind::Call, async.start, callee, cover.items);
    }
  }
  rewind(async);
  return parse_word_operand();
}

// https://tc39.es/ecma262/#prod-CoverParenthesizedExpressionAndArrowParameterList
Node* Parser::parse_parenthesized() {
  const std::uint32_t start = offset();
  const bool may_be_arrow = start == assignment_start_;
  const In in = assignment_in_;
  const Cover cover = parse_cover();
  if (may_be_arrow && at(Token::Arrow)) return parse_arrow(start, cover, /*is_async=*/false, in);
  if (cover.items.empty() || cover.trailing_comma || cover.typed) {
    reject(current().previous_end - 1, "Unexpected token ')'");
  }
  Node* expression = nullptr;
  for (Node* item = &cover.items.front(); item != nullptr;
       item = std::exchange(item->next, nullptr)) {
    if (item->kind == Kind::Spread) reject(item->offset, "Unexpected token '...'");
    expression = expression == nullptr
                     ? item
                     : make<Binary>(Kind::Binary, item->offset, Token::Comma, expression, item);
  }
  expression->parenthesized = true;
  return expression;
}

Parser::Cover Parser::parse_cover() {
  Cover cover;
  advance();
  while (!at(Token::RightParen)) {
    Node* item = parse_element();
    if (types_.skip_parameter_type()) {
      cover.typed = true;
      item = parse_default(item);
    }
    cover.items.append(item);
    cover.trailing_comma = accept(Token::Comma);
    if (!cover.trailing_comma) break;
  }
  expect(Token::RightParen);
  types_.skip_arrow_return_type();
  return cover;
}

Node* Parser::parse_new() {
  const Nested nested(*this);
  const std::uint32_t start = take();
  if (accept(Token::Dot)) {
    expect_word("target");
    if (!context_.may_use_new_target) reject(start, "new.target expression is not allowed here");
    return scopes_.reference_new_target(start);
  }
  Node* operand = parse_primary();
  if ((operand->kind == Kind::ImportCall && !operand->parenthesized) ||
      (operand->kind == Kind::Super && at(Token::LeftParen))) {
    reject(operand->offset, "Cannot use new with import or super");
  }
  Node* constructor = parse_chain(operand, /*calls=*/false);
  if (at(Token::QuestionDot)) reject(offset(), "Invalid optional chain from new expression");
  Node* call = at(Token::LeftParen) ? parse_call(constructor, /*optional=*/false)
                                    : make<Call>(Kind::New, start, constructor);
  call->kind = Kind::New;
  call->offset = start;
  return call;
}

Node* Parser::parse_super() {
  const std::uint32_t start = take();
  const bool is_call = at(Token::LeftParen);
  const bool is_member = at(Token::Dot) || at(Token::LeftBracket);
  if (!(is_call && context_.may_call_super) && !(is_member && context_.may_use_super_member)) {
    reject(start, "'super' keyword unexpected here");
  }
  return make<Super>(Kind::Super, start, scopes_.reference_this(start),
                     scopes_.reference_active_function(start),
                     is_call ? scopes_.reference_new_target(start) : nullptr);
}

Node* Parser::parse_import_operand() {
  const std::uint32_t start = take();
  if (accept(Token::Dot)) {
    if (at_word("source") || at_word("defer")) reject_unsupported("import." + std::string(text()));
    expect_word("meta");
    if (grammar_ != Grammar::Module) reject(start, "Cannot use 'import.meta' outside a module");
    return make<Node>(Kind::ImportMeta, start);
  }
  if (!at(Token::LeftParen) && grammar_ != Grammar::Module) {
    reject(start, "Cannot use import statement outside a module");
  }
  expect(Token::LeftParen);
  auto* call = make<ImportCall>(Kind::ImportCall, start, parse_assignment());
  if (accept(Token::Comma) && !at(Token::RightParen)) {
    call->options = parse_assignment();
    accept(Token::Comma);
  }
  expect(Token::RightParen);
  return call;
}

Identifier* Parser::parse_identifier() {
  if (!is_identifier(token())) reject_token();
  Identifier* identifier = reference(current().name, offset());
  advance();
  return identifier;
}

Identifier* Parser::parse_private_name() {
  Identifier* identifier = scopes_.reference(Kind::PrivateName, current().name, offset());
  must_resolve_.push_back(identifier);
  advance();
  return identifier;
}

Identifier* Parser::reference(Name* name, std::uint32_t offset) {
  Identifier* identifier = scopes_.reference(Kind::Identifier, name, offset);
  if (name->word >= Token::WrapperParameter) check_identifier(*identifier);
  return identifier;
}

// https://tc39.es/ecma262/#sec-identifiers-static-semantics-early-errors
void Parser::check_identifier(const Identifier& identifier) {
  const Name& name = *identifier.name;
  const std::uint32_t offset = identifier.offset;
  if (name.word == Token::WrapperParameter) wrapper_references_.push_back(&identifier);
  if (is_reserved(name.word) || (name.word == Token::Yield && context_.may_yield) ||
      (name.word == Token::Await && context_.await_is_reserved)) {
    reject(offset, "Unexpected reserved word '%'", name.string);
  }
  if (context_.strict && is_reserved_when_strict(name.word)) {
    reject(offset, "Unexpected strict mode reserved word '%'", name.string);
  }
  if (name.word == Token::Arguments && !context_.may_use_arguments) {
    reject(offset, "'arguments' is not allowed in a class field or static block");
  }
  if (name.word == Token::Await) context_.last_await_identifier = offset;
}

}  // namespace tickwise::syntax
