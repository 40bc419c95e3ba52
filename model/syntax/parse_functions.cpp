// Functions of every kind, and their parameters.
#include "model/syntax/parser.h"

namespace tickwise::syntax {

Function* Parser::make_function(FunctionKind kind, std::uint32_t start, bool is_async,
                                bool is_generator) {
  latest_function_ = start;
  return make<Function>(Kind::Function, start, kind, is_async, is_generator);
}

// Returns the context that it replaces.
Parser::Context Parser::enter_function(Function& function, std::uint32_t scope_start) {
  function.scope = scopes_.open(ScopeKind::Function, scope_start);
  const Context outer = context_;
  const FunctionKind kind = function.function_kind;
  const bool is_arrow = kind == FunctionKind::Arrow;
  const bool is_initializer = kind == FunctionKind::ClassInitializer;
  context_ = {
      .function = &function,
      .strict = outer.strict,
      .may_yield = function.is_generator,
      .may_await = function.is_async,
      .await_is_reserved = function.is_async || is_initializer || grammar_ == Grammar::Module,
      .may_return = !is_initializer,
      .may_use_arguments = is_arrow ? outer.may_use_arguments : !is_initializer,
      .may_use_new_target = !is_arrow || outer.may_use_new_target,
      .may_use_super_member = is_arrow ? outer.may_use_super_member : kind != FunctionKind::Normal,
      .may_call_super = is_arrow ? outer.may_call_super : kind == FunctionKind::DerivedConstructor,
  };
  return outer;
}

void Parser::leave_function(Function& function, const Context& outer, bool binds_own_name) {
  function.strict = context_.strict;
  function.end =
      types_.has_erased_since(function.offset) ? function.offset : current().previous_end;
  scopes_.close_function(
      function, binds_own_name,
      function.function_kind != FunctionKind::Main || grammar_ == Grammar::CommonJs);
  context_ = outer;
}

Node* Parser::parse_function_expression(std::uint32_t start, bool is_async) {
  advance();
  Function& function = *make_function(FunctionKind::Normal, start, is_async, accept(Token::Star));
  if (is_word(token())) {
    // The name obeys the rules of the function itself, not of the one around it.
    const Token word = current().name->word;
    if (is_reserved(word) || (word == Token::Yield && function.is_generator) ||
        (word == Token::Await && (is_async || grammar_ == Grammar::Module))) {
      reject_token();
    }
    function.name = current().name;
    advance();
  }
  if (!parse_signature_and_body(function, /*binds_own_name=*/true)) reject_token();
  return &function;
}

Node* Parser::parse_function_declaration(Name* default_name) {
  const std::uint32_t start = offset();
  const bool is_async = accept(Token::Async);
  advance();
  Function& function = *make_function(FunctionKind::Normal, start, is_async, accept(Token::Star));
  const bool is_anonymous = default_name != nullptr && !is_identifier(token());
  Identifier* name =
      is_anonymous ? scopes_.reference(Kind::Identifier, default_name, start) : parse_identifier();
  if (!is_anonymous) function.name = name->name;
  if (!parse_signature_and_body(function, /*binds_own_name=*/false)) {
    end_statement();
    return make<Node>(Kind::Empty, start);
  }
  const Scope& scope = scopes_.current();
  const bool in_block = scope.kind > ScopeKind::FunctionBody;
  VariableKind kind = VariableKind::Var;
  if (in_block && !context_.strict && !is_async && !function.is_generator) {
    kind = VariableKind::LegacyBlockFunction;
  } else if (in_block || (scope.parent == nullptr && grammar_ == Grammar::Module)) {
    kind = VariableKind::BlockFunction;
  }
  auto* declaration = make<FunctionDeclaration>(Kind::FunctionDeclaration, start, name, &function);
  scopes_.declare_function(*declaration, kind);
  if (exporting_from_ == &scope) add_export(name->name, name->offset, name);
  return declaration;
}

// Null for a TypeScript overload.
Function* Parser::parse_method(std::uint32_t start, const MethodModifiers& modifiers,
                               FunctionKind kind) {
  Function& method = *make_function(kind, start, modifiers.is_async, modifiers.is_generator);
  if (!parse_signature_and_body(method, /*binds_own_name=*/false)) return nullptr;
  const List<>& parameters = method.parameters;
  if (modifiers.kind == PropertyKind::Getter && !parameters.empty()) {
    reject(start, "Getter must not have any formal parameters.");
  }
  if (modifiers.kind == PropertyKind::Setter &&
      (parameters.empty() || parameters.front().next != nullptr ||
       parameters.front().kind == Kind::Spread)) {
    reject(start, "Setter must have exactly one formal parameter.");
  }
  return &method;
}

// False for a TypeScript overload, which has no body.
bool Parser::parse_signature_and_body(Function& function, bool binds_own_name) {
  const Nested nested(*this);
  types_.skip_type_parameters();
  const Context outer = enter_function(function, offset());
  // Its result depends on `this` whether or not it says so.
  if (function.function_kind == FunctionKind::DerivedConstructor) scopes_.reference_this(offset());
  parse_parameters(function);
  types_.skip_annotation();
  const bool has_body = at(Token::LeftBrace) || !types_.enabled();
  if (has_body) parse_function_body(function);
  leave_function(function, outer, binds_own_name);
  return has_body;
}

// https://tc39.es/ecma262/#sec-parameter-lists
void Parser::parse_parameters(Function& function) {
  expect(Token::LeftParen);
  while (!at(Token::RightParen)) {
    if (at(Token::Ellipsis)) {
      const std::uint32_t start = take();
      function.parameters.append(make<Wrapper>(Kind::Spread, start, parse_binding_target()));
      types_.skip_annotation();
      break;
    }
    if (!types_.skip_parameter(function.parameters.empty())) {
      Node* target = parse_binding_target();
      types_.skip_parameter_type();
      function.parameters.append(parse_default(target));
    }
    if (!accept(Token::Comma)) break;
  }
  expect(Token::RightParen);
  if (context_.last_suspension) {
    reject(*context_.last_suspension, "Parameters may not contain await or yield");
  }
  declare_parameters(function);
}

void Parser::declare_parameters(Function& function) {
  for (Node& parameter : function.parameters) {
    if (parameter.kind != Kind::Identifier) function.simple_parameters = false;
    if (parameter.kind == Kind::Spread) {
      check_pattern(*parameter.as<Wrapper>().operand, VariableKind::Parameter);
    } else {
      check_pattern_element(parameter, VariableKind::Parameter);
    }
  }
}

void Parser::parse_function_body(Function& function) {
  if (!function.simple_parameters) {
    function.body_scope = scopes_.open(ScopeKind::FunctionBody, offset());
  }
  expect(Token::LeftBrace);
  parse_directives(function);
  check_signature(function);
  parse_rest_of_block(function.body);
}

// https://tc39.es/ecma262/#sec-directive-prologues-and-the-use-strict-directive
void Parser::parse_directives(Function& function) {
  bool has_octal = false;
  for (;;) {
    if (types_.skip_declaration()) continue;
    if (!at(Token::String)) return;
    const bool asks_strict = text().substr(1, text().size() - 2) == "use strict";
    has_octal = has_octal || current().legacy_octal;
    Node* statement = parse_statement(Place::List);
    function.body.append(statement);
    if (statement->as<Wrapper>().operand->kind != Kind::String) return;
    if (!asks_strict) continue;
    if (!function.simple_parameters) {
      reject(statement->offset,
             "Illegal 'use strict' directive in function with non-simple parameter list");
    }
    if (has_octal) reject(statement->offset, "Octal escapes are not allowed in strict mode.");
    context_.strict = true;
  }
}

// Runs after the directives, which can make the name and the parameters strict after the fact.
void Parser::check_signature(const Function& function) const {
  if (context_.repeats_parameter && (context_.strict || !function.simple_parameters ||
                                     function.function_kind != FunctionKind::Normal)) {
    reject(function.offset, "Duplicate parameter name not allowed in this context");
  }
  if (!context_.strict) return;
  if (function.name != nullptr) check_binding_name(*function.name, function.offset);
  for (const Node& parameter : function.parameters) {
    if (parameter.kind == Kind::Identifier) check_simple_target(parameter);
  }
}

// https://tc39.es/ecma262/#sec-arrow-function-definitions
Node* Parser::parse_arrow(std::uint32_t start, const Cover& parameters, bool is_async, In in) {
  if (current().after_newline) reject_token();
  const auto among_parameters = [&](std::optional<std::uint32_t> at) { return at && *at >= start; };
  if (among_parameters(context_.last_suspension) ||
      (is_async && among_parameters(context_.last_await_identifier))) {
    reject(start, "Parameters may not contain await or yield");
  }
  for (const Node& parameter : parameters.items) {
    if (parameter.kind == Kind::Spread &&
        (parameter.next != nullptr || parameters.trailing_comma)) {
      reject(parameter.offset, "Rest parameter must be last formal parameter");
    }
  }
  Function& arrow = *make_function(FunctionKind::Arrow, start, is_async, /*is_generator=*/false);
  arrow.parameters = parameters.items;
  const Context outer = enter_function(arrow, start);
  declare_parameters(arrow);
  advance();
  if (at(Token::LeftBrace)) {
    parse_function_body(arrow);
  } else {
    check_signature(arrow);
    parse_expression_body(arrow, in);
  }
  leave_function(arrow, outer);
  return &arrow;
}

void Parser::parse_expression_body(Function& function, In in) {
  const std::uint32_t start = offset();
  function.body.append(make<Wrapper>(Kind::Return, start, parse_assignment(in)));
}

}  // namespace tickwise::syntax
