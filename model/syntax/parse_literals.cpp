// Numbers, strings, templates, arrays and objects.
#include "model/syntax/parser.h"

namespace tickwise::syntax {

Node* Parser::parse_scalar() {
  if (current().legacy_octal && (context_.strict || (types_.enabled() && at(Token::Number)))) {
    reject(offset(), "Octal literals and escapes are not allowed in strict mode.");
  }
  Node* scalar = nullptr;
  if (at(Token::Number)) {
    scalar = make<Number>(Kind::Number, offset(), current().number);
  } else {
    scalar = make<Text>(at(Token::String) ? Kind::String : Kind::BigInt, offset(), current().name);
  }
  advance();
  return scalar;
}

// A tagged template goes to `tag_arguments`: its texts first, then each substitution.
Template* Parser::parse_template(List<>* tag_arguments) {
  const bool tagged = tag_arguments != nullptr;
  auto* whole = make<Template>(tagged ? Kind::TemplateObject : Kind::Template, offset());
  if (tagged) tag_arguments->append(whole);
  for (;;) {
    const TemplateText text = read_template_text(tagged);
    auto* part = make<TemplatePart>(Kind::TemplatePart, take(), text.cooked, text.raw);
    whole->parts.append(part);
    if (text.last) return whole;
    Node* substitution = parse_expression();
    if (tagged) {
      tag_arguments->append(substitution);
    } else {
      part->substitution = substitution;
    }
    if (!at(Token::RightBrace)) reject(offset(), "Missing } in template expression");
  }
}

Node* Parser::parse_array() {
  auto* array = make<Literal>(Kind::Array, take());
  while (!at(Token::RightBracket)) {
    array->elements.append(at(Token::Comma) ? make<Node>(Kind::Hole, offset()) : parse_element());
    array->trailing_comma = accept(Token::Comma);
    if (!array->trailing_comma) break;
  }
  expect(Token::RightBracket);
  return array;
}

// https://tc39.es/ecma262/#sec-object-initializer
Node* Parser::parse_object() {
  auto* object = make<Literal>(Kind::Object, take());
  bool has_prototype = false;
  while (!at(Token::RightBrace)) {
    if (at(Token::Ellipsis)) {
      object->elements.append(parse_element());
    } else {
      Property* member = parse_object_member(*object);
      if (member->property_kind == PropertyKind::Prototype && std::exchange(has_prototype, true)) {
        pattern_only_.push_back({object, member->offset,
                                 "Duplicate __proto__ fields are not allowed in object literals"});
      }
      object->elements.append(member);
    }
    object->trailing_comma = accept(Token::Comma);
    if (!object->trailing_comma) break;
  }
  expect(Token::RightBrace);
  return object;
}

Property* Parser::parse_object_member(const Literal& object) {
  auto* member = make<Property>(Kind::Property, offset());
  MethodModifiers modifiers = parse_method_modifiers();
  const Lexeme key = current();
  if (at(Token::PrivateName)) reject_token();
  parse_property_key(*member);
  if (at(Token::LeftParen) || at(Token::Less) || modifiers.kind != PropertyKind::Value) {
    if (modifiers.kind == PropertyKind::Value) modifiers.kind = PropertyKind::Method;
    member->property_kind = modifiers.kind;
    member->value = parse_method(member->offset, modifiers, FunctionKind::Method);
    if (member->value == nullptr) reject_token();
  } else if (accept(Token::Colon)) {
    if (has_key(*member, u"__proto__")) member->property_kind = PropertyKind::Prototype;
    member->value = parse_assignment();
  } else {
    if (!is_identifier(key.token)) reject_token();
    if (at(Token::Assign)) {
      pattern_only_.push_back({&object, offset(), "Invalid shorthand property initializer"});
    }
    member->value = parse_default(reference(key.name, key.start));
  }
  return member;
}

// The kind is Value when there is no modifier.
Parser::MethodModifiers Parser::parse_method_modifiers() {
  if (accept_modifier(Token::Get)) return {.kind = PropertyKind::Getter};
  if (accept_modifier(Token::Set)) return {.kind = PropertyKind::Setter};
  const bool is_async = accept_modifier(Token::Async);
  const bool is_generator = accept(Token::Star);
  return {.kind = is_async || is_generator ? PropertyKind::Method : PropertyKind::Value,
          .is_async = is_async,
          .is_generator = is_generator};
}

// Leaves the word alone when it is itself the member's name.
bool Parser::accept_modifier(Token modifier) {
  if (!at(modifier)) return false;
  const Lexeme word = current();
  advance();
  const bool takes_star = modifier == Token::Async || modifier == Token::Static;
  const bool precedes_key = is_word(token()) || at(Token::String) || at(Token::Number) ||
                            at(Token::BigInt) || at(Token::PrivateName) || at(Token::LeftBracket) ||
                            (takes_star && at(Token::Star));
  if (precedes_key && (modifier != Token::Async || !current().after_newline)) return true;
  rewind(word);
  return false;
}

void Parser::parse_property_key(Property& property) {
  if (is_word(token())) {
    property.key = make<Text>(Kind::String, offset(), current().name);
    advance();
  } else if (at(Token::String) || at(Token::Number) || at(Token::BigInt)) {
    property.key = parse_scalar();
  } else if (at(Token::PrivateName)) {
    property.key = parse_private_name();
  } else {
    expect(Token::LeftBracket);
    property.key = parse_assignment();
    property.computed = true;
    expect(Token::RightBracket);
  }
}

bool Parser::has_key(const Property& property, std::u16string_view key) {
  return !property.computed && property.key->kind == Kind::String &&
         property.key->as<Text>().value->string.view() == key;
}

}  // namespace tickwise::syntax
