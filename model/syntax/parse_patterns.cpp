// What may be assigned to or declared.
#include "model/syntax/parser.h"

namespace tickwise::syntax {
namespace {

constexpr std::string_view kBadTarget = "Invalid destructuring assignment target";

bool is_literal(const Node& node) { return node.kind == Kind::Array || node.kind == Kind::Object; }

}  // namespace

Node* Parser::parse_binding_target() {
  if (at(Token::LeftBracket)) return parse_array();
  return at(Token::LeftBrace) ? parse_object() : parse_identifier();
}

Node* Parser::parse_default(Node* target, In in) {
  if (!at(Token::Assign)) return target;
  const std::uint32_t sign = take();
  return make<Binary>(Kind::Assign, sign, Token::Assign, target, parse_assignment(in));
}

// https://tc39.es/ecma262/#sec-static-semantics-assignmenttargettype
void Parser::check_simple_target(const Node& target) const {
  if (target.kind == Kind::Identifier) {
    check_binding_name(*target.as<Identifier>().name, target.offset);
  } else if (target.kind != Kind::Member) {
    reject(target.offset, "Invalid left-hand side in assignment");
  }
}

void Parser::check_binding_name(const Name& name, std::uint32_t offset) const {
  if (!context_.strict) return;
  if (is_eval_or_arguments(name.word) || is_reserved_when_strict(name.word)) {
    reject(offset, "Unexpected '%' in strict mode", name.string);
  }
}

// https://tc39.es/ecma262/#sec-destructuring-assignment
// https://tc39.es/ecma262/#sec-destructuring-binding-patterns
void Parser::check_pattern(Node& pattern, std::optional<VariableKind> kind) {
  if (!is_literal(pattern) || pattern.parenthesized) {
    if (!kind) {
      check_simple_target(pattern);
      return;
    }
    if (pattern.kind != Kind::Identifier || pattern.parenthesized)
      reject(pattern.offset, kBadTarget);
    declare(pattern.as<Identifier>(), *kind);
    return;
  }
  auto& literal = pattern.as<Literal>();
  if (std::exchange(literal.is_pattern, true) && !kind) return;
  for (Node& element : literal.elements) {
    if (element.kind == Kind::Spread) {
      Node& rest = *element.as<Wrapper>().operand;
      if (element.next != nullptr || literal.trailing_comma) {
        reject(element.offset, "Rest element must be last element");
      }
      if (literal.kind == Kind::Object && is_literal(rest)) reject(rest.offset, kBadTarget);
      check_pattern(rest, kind);
    } else if (element.kind == Kind::Property) {
      check_pattern_element(*element.as<Property>().value, kind);
    } else if (element.kind != Kind::Hole) {
      check_pattern_element(element, kind);
    }
  }
}

void Parser::check_pattern_element(Node& element, std::optional<VariableKind> kind) {
  const bool has_default = element.kind == Kind::Assign && !element.parenthesized &&
                           element.as<Binary>().operation == Token::Assign;
  check_pattern(has_default ? *element.as<Binary>().left : element, kind);
}

void Parser::declare(Identifier& identifier, VariableKind kind) {
  Name& name = *identifier.name;
  const Scope& scope = scopes_.current();
  if (name.word != Token::Identifier) [[unlikely]] {
    check_binding_name(name, identifier.offset);
    const bool lexical = kind == VariableKind::Let || kind == VariableKind::Const;
    if (lexical && name.word == Token::Let) {
      reject(identifier.offset, "let is disallowed as a lexically bound name");
    }
  }
  if (kind == VariableKind::Parameter && name.innermost != nullptr &&
      name.innermost->scope == &scope) {
    context_.repeats_parameter = true;
  }
  scopes_.declare(&name, kind, identifier.offset);
  if (exporting_from_ == &scope) add_export(&name, identifier.offset, &identifier);
}

}  // namespace tickwise::syntax
