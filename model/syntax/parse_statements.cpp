// https://tc39.es/ecma262/#sec-ecmascript-language-statements-and-declarations
#include "model/syntax/parser.h"

namespace tickwise::syntax {
namespace {

VariableKind variable_kind(Token keyword) {
  if (keyword == Token::Var) return VariableKind::Var;
  return keyword == Token::Let ? VariableKind::Let : VariableKind::Const;
}

}  // namespace

void Parser::parse_rest_of_block(List<>& body) {
  while (!accept(Token::RightBrace)) body.append(parse_statement(Place::List));
}

Node* Parser::parse_statement_by_kind(Place place) {
  const Nested nested(*this);
  const std::uint32_t start = offset();
  if (types_.skip_declaration()) return make<Node>(Kind::Empty, start);
  const bool may_declare = place == Place::List;
  switch (token()) {
    case Token::LeftBrace:
      return parse_block();
    case Token::Semicolon:
      return make<Node>(Kind::Empty, take());
    case Token::Debugger:
      advance();
      end_statement();
      return make<Node>(Kind::Empty, start);
    case Token::Let:
      if (!at_let_declaration(place)) break;
      [[fallthrough]];
    case Token::Const:
      if (!may_declare)
        reject(start, "Lexical declaration cannot appear in a single-statement context");
      [[fallthrough]];
    case Token::Var: {
      Declaration* declaration = parse_declaration(In::Allowed);
      require_initializers(*declaration);
      end_statement();
      return declaration;
    }
    case Token::Async:
      if (!at_async_function()) break;
      [[fallthrough]];
    case Token::Function:
      if (!may_declare && (place != Place::Label || !at_legacy_function())) {
        reject(start, "Functions can only be declared at top level or inside a block");
      }
      return parse_function_declaration();
    case Token::Class:
      if (!may_declare) reject_token();
      return parse_class_declaration();
    case Token::If:
      return parse_if();
    case Token::While:
      return parse_while();
    case Token::Do:
      return parse_do();
    case Token::For:
      return parse_for();
    case Token::Switch:
      return parse_switch();
    case Token::Try:
      return parse_try();
    case Token::Break:
    case Token::Continue:
      return parse_jump();
    case Token::Return:
    case Token::Throw:
      return parse_return_or_throw();
    case Token::With:
      if (context_.strict) reject(start, "Strict mode code may not include a with statement");
      reject_unsupported("the with statement");
    default:
      break;
  }
  return parse_expression_statement(place);
}

Node* Parser::parse_expression_statement(Place place) {
  const std::uint32_t start = offset();
  Node* expression = parse_expression();
  if (at(Token::Colon) && expression->kind == Kind::Identifier && !expression->parenthesized) {
    return parse_labelled(expression->as<Identifier>(), place);
  }
  if (!at_statement_end() && starts_using(*expression)) {
    const Scope& scope = scopes_.current();
    const bool is_global = grammar_ == Grammar::Script && scope.parent == nullptr;
    if (place != Place::List || scope.kind == ScopeKind::Switch || is_global) reject_token();
    Declaration* declaration = parse_using(*expression, In::Allowed);
    require_initializers(*declaration);
    end_statement();
    return declaration;
  }
  end_statement();
  return make<Wrapper>(Kind::Expression, start, expression);
}

// `using x` and `await using x` first read as an expression, followed by a stray name.
bool Parser::starts_using(const Node& expression) const {
  const bool awaits = expression.kind == Kind::Await;
  const Node& word = awaits ? *expression.as<Wrapper>().operand : expression;
  return word.kind == Kind::Identifier && word.as<Identifier>().name->word == Token::Using &&
         !word.parenthesized && !expression.parenthesized && !(awaits && await_ends_line_) &&
         is_identifier(token()) && !current().after_newline;
}

Declaration* Parser::parse_using(const Node& keywords, In in) {
  require(Change::UsingSyntax);
  return parse_declarators(*make<Declaration>(Kind::Declaration, keywords.offset, Token::Using,
                                              keywords.kind == Kind::Await),
                           in);
}

Node* Parser::parse_labelled(const Identifier& name, Place place) {
  for (const Label* other = context_.labels; other != nullptr; other = other->outer) {
    if (other->name == name.name) {
      reject(name.offset, "Label '%' has already been declared", name.name->string);
    }
  }
  advance();
  Label label{.name = name.name, .body_start = offset(), .outer = context_.labels};
  label.names_loop = at(Token::For) || at(Token::While) || at(Token::Do);
  // In `a: b: for (;;)` both labels name the loop.
  for (Label* other = label.outer; other != nullptr && other->body_start == name.offset;
       other = other->outer) {
    other->body_start = label.body_start;
    other->names_loop = label.names_loop;
  }
  context_.labels = &label;
  Node* body = parse_statement(place == Place::Body ? Place::Body : Place::Label);
  context_.labels = label.outer;
  return make<Labelled>(Kind::Labelled, name.offset, name.name, body);
}

Block* Parser::parse_block(ScopeKind kind) {
  auto* block = make<Block>(Kind::Block, offset(), scopes_.open(kind, offset()));
  expect(Token::LeftBrace);
  parse_rest_of_block(block->body);
  scopes_.close();
  return block;
}

bool Parser::at_let_declaration(Place place) {
  const Lexeme next = peek();
  if (next.token == Token::LeftBracket) return true;
  if (place != Place::List && next.after_newline) return false;
  return next.token == Token::LeftBrace || is_identifier(next.token);
}

bool Parser::at_async_function() {
  if (!at(Token::Async)) return false;
  const Lexeme next = peek();
  return next.token == Token::Function && !next.after_newline;
}

// Sloppy code may put a plain function after `if` or a label.
bool Parser::at_legacy_function() {
  return at(Token::Function) && !context_.strict && peek().token != Token::Star;
}

Declaration* Parser::parse_declaration(In in) {
  auto* declaration = make<Declaration>(Kind::Declaration, offset(), token());
  advance();
  return parse_declarators(*declaration, in);
}

Declaration* Parser::parse_declarators(Declaration& declaration, In in) {
  do {
    if (declaration.keyword == Token::Using && !is_identifier(token())) reject_token();
    Node* target = parse_binding_target();
    check_pattern(*target, variable_kind(declaration.keyword));
    types_.skip_variable_type();
    declaration.declarators.append(parse_default(target, in));
  } while (accept(Token::Comma));
  return &declaration;
}

void Parser::require_initializers(const Declaration& declaration) {
  for (const Node& declarator : declaration.declarators) {
    if (declarator.kind == Kind::Assign) continue;
    if (declarator.kind != Kind::Identifier) {
      reject(declarator.offset, "Missing initializer in destructuring declaration");
    }
    if (declaration.keyword == Token::Const) {
      reject(declarator.offset, "Missing initializer in const declaration");
    }
    if (declaration.keyword == Token::Using) {
      reject(declarator.offset, "Missing initializer in using declaration");
    }
  }
}

Node* Parser::parse_condition() {
  expect(Token::LeftParen);
  Node* condition = parse_expression();
  expect(Token::RightParen);
  return condition;
}

// A chain of `else if` does not count as nesting.
Node* Parser::parse_if() {
  Node* first = nullptr;
  for (Node** place = &first;;) {
    const std::uint32_t start = take();
    auto* statement = make<Conditional>(Kind::If, start, parse_condition(), nullptr);
    *place = statement;
    statement->consequent = parse_branch();
    if (!accept(Token::Else)) return first;
    place = &statement->alternate;
    if (at(Token::If)) continue;
    *place = parse_branch();
    return first;
  }
}

// https://tc39.es/ecma262/#sec-functiondeclarations-in-ifstatement-statement-clauses
Node* Parser::parse_branch() {
  if (!at_legacy_function()) return parse_statement(Place::Body);
  auto* block = make<Block>(Kind::Block, offset(), scopes_.open(ScopeKind::Block, offset()));
  block->body.append(parse_function_declaration());
  scopes_.close();
  return block;
}

Node* Parser::parse_loop_body() {
  const bool was_in_loop = std::exchange(context_.in_loop, true);
  const bool was_in_breakable = std::exchange(context_.in_breakable, true);
  Node* body = parse_statement(Place::Body);
  context_.in_loop = was_in_loop;
  context_.in_breakable = was_in_breakable;
  return body;
}

Node* Parser::parse_while() {
  auto* loop = make<Loop>(Kind::Loop, take());
  loop->test = parse_condition();
  loop->body = parse_loop_body();
  return loop;
}

Node* Parser::parse_do() {
  auto* loop = make<Loop>(Kind::Loop, take());
  loop->tests_first = false;
  loop->body = parse_loop_body();
  expect(Token::While);
  loop->test = parse_condition();
  accept(Token::Semicolon);
  return loop;
}

Node* Parser::parse_for() {
  const std::uint32_t start = take();
  const bool awaits = context_.may_await && accept(Token::Await);
  if (awaits) context_.last_suspension = start;
  Scope* scope = scopes_.open(ScopeKind::Block, offset());
  expect(Token::LeftParen);
  const Token first = token();
  Node* head = nullptr;
  if (at(Token::Var) || at(Token::Const) || (at(Token::Let) && at_let_declaration(Place::List))) {
    head = parse_declaration(In::EndsExpression);
  } else if (!at(Token::Semicolon)) {
    head = parse_expression(In::EndsExpression);
    // In `for (using of items)`, `using` is a variable.
    if (starts_using(*head) &&
        (!at(Token::Of) || head->kind == Kind::Await || peek().token == Token::Assign)) {
      head = parse_using(*head, In::EndsExpression);
      if (at(Token::In)) reject(head->offset, "Invalid 'using' in for-in loop");
    }
  }
  if (head != nullptr && (at(Token::Of) || (at(Token::In) && !awaits))) {
    const bool ambiguous = (first == Token::Let && head->kind != Kind::Declaration) ||
                           (first == Token::Async && head->kind == Kind::Identifier && !awaits);
    if (ambiguous && at(Token::Of)) reject_token();
    Iteration iteration = awaits ? Iteration::AsyncValues : Iteration::Values;
    if (at(Token::In)) iteration = Iteration::Keys;
    return parse_for_each(*make<ForEach>(Kind::ForEach, start, iteration, scope, head));
  }
  if (awaits) reject_token();
  return parse_counting_for(*make<Loop>(Kind::Loop, start, scope, head));
}

// Starts at the first semicolon.
Node* Parser::parse_counting_for(Loop& loop) {
  if (Node* head = loop.initializer; head != nullptr && head->kind == Kind::Declaration) {
    require_initializers(head->as<Declaration>());
  } else if (head != nullptr) {
    loop.initializer = make<Wrapper>(Kind::Expression, head->offset, head);
  }
  expect(Token::Semicolon);
  if (!at(Token::Semicolon)) loop.test = parse_expression();
  expect(Token::Semicolon);
  if (!at(Token::RightParen)) loop.update = parse_expression();
  expect(Token::RightParen);
  loop.body = parse_loop_body();
  loop.holds_function = latest_function_ > loop.offset;
  scopes_.close();
  return &loop;
}

// Starts at the `in` or `of`.
Node* Parser::parse_for_each(ForEach& loop) {
  if (loop.target->kind == Kind::Declaration) {
    const auto& declaration = loop.target->as<Declaration>();
    const Node& declarator = declaration.declarators.front();
    if (declarator.kind == Kind::Assign && declaration.keyword == Token::Var && !context_.strict &&
        at(Token::In) && declarator.as<Binary>().left->kind == Kind::Identifier) {
      reject_unsupported("an initializer in a for-in loop");
    }
    if (declarator.next != nullptr || declarator.kind == Kind::Assign) {
      reject(declarator.offset, "This loop must declare a single binding with no initializer");
    }
  } else {
    refuse_unmodelled_target(*loop.target);
    check_pattern(*loop.target, std::nullopt);
  }
  advance();
  loop.subject = loop.iteration == Iteration::Keys ? parse_expression() : parse_assignment();
  expect(Token::RightParen);
  loop.body = parse_loop_body();
  scopes_.close();
  return &loop;
}

Node* Parser::parse_switch() {
  const std::uint32_t start = take();
  auto* statement = make<Switch>(Kind::Switch, start, parse_condition());
  statement->scope = scopes_.open(ScopeKind::Switch, offset());
  const bool was_in_breakable = std::exchange(context_.in_breakable, true);
  expect(Token::LeftBrace);
  for (bool has_default = false; !accept(Token::RightBrace);) {
    auto* clause = make<Case>(Kind::Case, offset());
    if (accept(Token::Case)) {
      clause->test = parse_expression();
    } else {
      expect(Token::Default);
      if (std::exchange(has_default, true)) {
        reject(clause->offset, "More than one default clause in switch statement");
      }
    }
    expect(Token::Colon);
    while (!at(Token::Case) && !at(Token::Default) && !at(Token::RightBrace)) {
      clause->body.append(parse_statement(Place::List));
    }
    statement->cases.append(clause);
  }
  context_.in_breakable = was_in_breakable;
  scopes_.close();
  return statement;
}

Node* Parser::parse_try() {
  const std::uint32_t start = take();
  auto* statement = make<Try>(Kind::Try, start, parse_block());
  if (accept(Token::Catch)) {
    statement->catch_scope = scopes_.open(ScopeKind::Block, offset());
    if (accept(Token::LeftParen)) {
      Node* parameter = statement->parameter = parse_binding_target();
      check_pattern(*parameter, parameter->kind == Kind::Identifier ? VariableKind::CatchParameter
                                                                    : VariableKind::Let);
      types_.skip_annotation();
      expect(Token::RightParen);
    }
    statement->handler = parse_block(ScopeKind::CatchBody);
    scopes_.close();
  } else if (!at(Token::Finally)) {
    reject(offset(), "Missing catch or finally after try");
  }
  if (accept(Token::Finally)) statement->finalizer = parse_block();
  return statement;
}

Node* Parser::parse_jump() {
  const bool continues = at(Token::Continue);
  auto* jump = make<Jump>(continues ? Kind::Continue : Kind::Break, take());
  if (!at_statement_end()) {
    jump->label = parse_identifier()->name;
    const Label* label = context_.labels;
    while (label != nullptr && label->name != jump->label) label = label->outer;
    if (label == nullptr) reject(jump->offset, "Undefined label '%'", jump->label->string);
    if (continues && !label->names_loop) {
      reject(jump->offset, "Illegal continue statement: '%' does not denote an iteration statement",
             jump->label->string);
    }
  } else if (!(continues ? context_.in_loop : context_.in_breakable)) {
    reject(jump->offset, continues
                             ? "Illegal continue statement: no surrounding iteration statement"
                             : "Illegal break statement");
  }
  end_statement();
  return jump;
}

Node* Parser::parse_return_or_throw() {
  const bool throws = at(Token::Throw);
  if (!throws && !context_.may_return) reject(offset(), "Illegal return statement");
  auto* statement = make<Wrapper>(throws ? Kind::Throw : Kind::Return, take(), nullptr);
  if (throws && current().after_newline) reject(statement->offset, "Illegal newline after throw");
  if (throws || !at_statement_end()) statement->operand = parse_expression();
  end_statement();
  return statement;
}

}  // namespace tickwise::syntax
