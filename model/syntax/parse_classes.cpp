// https://tc39.es/ecma262/#sec-class-definitions
#include "model/syntax/parser.h"

namespace tickwise::syntax {

Node* Parser::parse_class_declaration() {
  Identifier* name = nullptr;
  Class* definition = parse_class(&name);
  auto* declaration = make<Declaration>(Kind::Declaration, definition->offset, Token::Let);
  declaration->declarators.append(
      make<Binary>(Kind::Assign, name->offset, Token::Assign, name, definition));
  return declaration;
}

// A declaration passes `declared_name`, and gets the binding that it makes outside the class.
Class* Parser::parse_class(Identifier** declared_name) {
  const Nested nested(*this);
  auto* definition = make<Class>(Kind::Class, take());
  const bool was_strict = std::exchange(context_.strict, true);
  const bool was_in_sloppy_class = context_.is_in_sloppy_class;
  context_.is_in_sloppy_class |= !was_strict;
  if (declared_name != nullptr || (is_identifier(token()) && !at_word("implements"))) {
    Identifier* name = parse_identifier();
    check_simple_target(*name);
    definition->name = name->name;
    if (declared_name != nullptr) declare(*(*declared_name = name), VariableKind::Let);
  }
  types_.skip_type_parameters();
  definition->name_scope = scopes_.open(ScopeKind::Block, offset());
  if (definition->name != nullptr) scopes_.declare(definition->name, VariableKind::Const, offset());
  if (accept(Token::Extends)) definition->heritage = parse_chain(parse_primary(), /*calls=*/true);
  types_.skip_class_heritage();

  definition->private_scope = scopes_.open(ScopeKind::Block, offset());
  expect(Token::LeftBrace);
  while (!at(Token::RightBrace)) {
    if (!accept(Token::Semicolon)) parse_class_member(*definition);
  }
  scopes_.close();
  scopes_.close();
  context_.strict = was_strict;
  context_.is_in_sloppy_class = was_in_sloppy_class;
  definition->end = take() + 1;
  if (types_.has_erased_since(definition->offset)) definition->end = definition->offset;
  return definition;
}

void Parser::parse_class_member(Class& owner) {
  if (at(Token::At)) reject_unsupported("a decorator");
  const TypeEraser::Owner typed_owner{owner.offset, owner.heritage != nullptr};
  if (types_.skip_member_modifiers(typed_owner, /*follows_static=*/false)) return;
  Property& member = *make<Property>(Kind::Property, offset());
  if (at(Token::Static) && peek().token == Token::LeftBrace) {
    advance();
    require(Change::Es2022Syntax);
    member.is_static = true;
    member.property_kind = PropertyKind::StaticBlock;
    member.value = parse_class_initializer(/*is_block=*/true);
    owner.members.append(&member);
    return;
  }
  member.is_static = accept_modifier(Token::Static);
  if (member.is_static && types_.skip_member_modifiers(typed_owner, /*follows_static=*/true))
    return;
  member.offset = offset();
  MethodModifiers modifiers = parse_method_modifiers();
  parse_property_key(member);
  if (member.is_static && has_key(member, u"prototype")) {
    reject(member.offset, "Classes may not have a static property named 'prototype'");
  }
  types_.skip_member_type();
  if (at(Token::Less) &&
      (modifiers.kind == PropertyKind::Getter || modifiers.kind == PropertyKind::Setter ||
       has_key(member, u"constructor")))
    reject_token();
  if (at(Token::LeftParen) || at(Token::Less) || modifiers.kind != PropertyKind::Value) {
    parse_class_method(owner, member, modifiers);
    return;
  }
  if (has_key(member, u"constructor")) {
    reject(member.offset, "Classes may not have a field named 'constructor'");
  }
  require(Change::Es2019Syntax);
  member.property_kind = PropertyKind::Field;
  if (accept(Token::Assign)) member.value = parse_class_initializer(/*is_block=*/false);
  end_statement();
  declare_private_name(member);
  owner.members.append(&member);
}

void Parser::parse_class_method(Class& owner, Property& member, const MethodModifiers& modifiers) {
  const bool is_plain = modifiers.kind == PropertyKind::Value;
  const bool is_constructor = !member.is_static && has_key(member, u"constructor");
  if (is_constructor && !is_plain) reject(member.offset, "A constructor must be a plain method");
  FunctionKind kind = FunctionKind::Method;
  if (is_constructor) {
    kind = owner.heritage != nullptr ? FunctionKind::DerivedConstructor
                                     : FunctionKind::BaseConstructor;
  }
  Function* method = parse_method(member.offset, modifiers, kind);
  if (method == nullptr) {
    end_statement();
  } else if (is_constructor) {
    if (owner.constructor != nullptr)
      reject(member.offset, "A class may only have one constructor");
    owner.constructor = method;
  } else {
    member.property_kind = is_plain ? PropertyKind::Method : modifiers.kind;
    member.value = method;
    if (member.key->kind == Kind::PrivateName) require(Change::Es2021Syntax);
    declare_private_name(member);
    owner.members.append(&member);
  }
}

Function* Parser::parse_class_initializer(bool is_block) {
  Function& function = *make_function(FunctionKind::ClassInitializer, offset(), false, false);
  const Context outer = enter_function(function, offset());
  if (is_block) {
    advance();
    parse_rest_of_block(function.body);
  } else {
    context_.await_is_reserved = grammar_ == Grammar::Module;
    parse_expression_body(function, In::Allowed);
  }
  leave_function(function, outer);
  return &function;
}

void Parser::declare_private_name(const Property& member) {
  if (member.key->kind != Kind::PrivateName) return;
  Name& name = *member.key->as<Identifier>().name;
  if (name.string.view() == u"#constructor") {
    reject(member.offset, "Classes may not have a field named '#constructor'");
  }
  // Only a getter and a setter that are both static, or both not, may share a name.
  const Variable* earlier = name.innermost;
  if (earlier != nullptr && earlier->scope == &scopes_.current()) {
    const Property* first = std::exchange(name.innermost->lone_accessor, nullptr);
    if (first == nullptr || !member.is_accessor() || first->property_kind == member.property_kind ||
        first->is_static != member.is_static) {
      reject_redeclaration(name, member.offset);
    }
    return;
  }
  Variable* variable = scopes_.declare(&name, VariableKind::PrivateName, member.offset);
  if (member.is_accessor()) variable->lone_accessor = &member;
}

}  // namespace tickwise::syntax
