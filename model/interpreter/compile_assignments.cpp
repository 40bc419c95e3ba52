// https://tc39.es/ecma262/#sec-assignment-operators-runtime-semantics-evaluation
// A target is first prepared, which pushes its object and key if it has them. Storing takes those
// and the value above them.
#include "model/interpreter/compiler.h"
#include "model/runtime/operators.h"

namespace tickwise::interpreter {
namespace {

struct Accessors {
  Op get;
  Op set;
};

Accessors accessors_of(const syntax::Member& member) {
  if (member.object->kind == Kind::Super) return {Op::GetSuper, Op::SetSuper};
  if (member.name != nullptr) return {Op::GetNamed, Op::SetNamed};
  if (member.key->kind == Kind::PrivateName) return {Op::GetPrivate, Op::SetPrivate};
  return {Op::GetKeyed, Op::SetKeyed};
}

const String* name_of(const syntax::Member& member) {
  return member.name != nullptr ? &member.name->string : nullptr;
}

Unary unary_of(const syntax::Update& node) {
  return node.operation == Token::Increment ? Unary::Increment : Unary::Decrement;
}

}  // namespace

void Compiler::assignment(const syntax::Binary& node, Use use) {
  if (syntax::is_short_circuit(node.operation)) {
    logical_assignment(node);
    if (use == Use::Effect) emit(Op::Pop);
    return;
  }
  const std::uint32_t prepared = prepare_target(*node.left);
  if (node.operation == Token::Assign) {
    assigned_value(*node.left, *node.right);
  } else {
    load_target(*node.left, prepared);
    expression(*node.right);
    point_at(node);
    binary_operator(node.operation);
  }
  if (use == Use::Value) keep_result(prepared);
  store_target(*node.left, Binding::Assign, node.right);
}

void Compiler::logical_assignment(const syntax::Binary& node) {
  Label decided;
  Label end;
  const std::uint32_t prepared = prepare_target(*node.left);
  load_target(*node.left, prepared);
  short_circuit(node.operation, decided);
  assigned_value(*node.left, *node.right);
  keep_result(prepared);
  store_target(*node.left, Binding::Assign);
  jump(Op::Jump, end);
  bind(decided);
  emit_slot(Op::Bury, prepared);
  for (std::uint32_t i = 0; i < prepared; ++i) emit(Op::Pop);
  bind(end);
}

// `i++` on a slot is in most loops, so it has an instruction of its own. False for any other
// target.
bool Compiler::update_in_place(const syntax::Update& node) {
  if (node.target->kind != Kind::Identifier) return false;
  Variable* variable = node.target->as<Identifier>().variable;
  if (!is_assignable(variable) || is_global(variable) || variable->captured ||
      !variable->initialized) {
    return false;
  }
  shared_.assigned.push_back(variable);
  point_at(*node.target);
  Instruction& instruction = emit(Op::UpdateLocal);
  instruction.flag = static_cast<std::uint8_t>(unary_of(node));
  instruction.at.slot = variable->slot;
  return true;
}

void Compiler::update(const syntax::Update& node, Use use) {
  if (use == Use::Effect && update_in_place(node)) return;
  const std::uint32_t prepared = prepare_target(*node.target);
  load_target(*node.target, prepared);
  if (use == Use::Value && !node.prefix) {
    emit(Op::ToNumeric);
    keep_result(prepared);
  }
  emit_flag(Op::Unary, unary_of(node));
  if (use == Use::Value && node.prefix) keep_result(prepared);
  store_target(*node.target, Binding::Assign);
}

void Compiler::assigned_value(const Node& target, const Node& value) {
  const bool names_it = target.kind == Kind::Identifier && !target.parenthesized;
  named_expression(value, names_it ? &target.as<Identifier>().name->string : ""_s);
}

// Returns how many values it pushed.
std::uint32_t Compiler::prepare_target(const Node& target) {
  if (target.kind != Kind::Member) return 0;
  const auto& member = target.as<syntax::Member>();
  if (member.object->kind == Kind::Super) {
    load(*member.object->as<syntax::Super>().receiver);
    load(*member.object->as<syntax::Super>().function);
    member_key(member);
    return 3;
  }
  expression(*member.object);
  if (member.name != nullptr) return 1;
  member_key(member);
  return 2;
}

// Leaves the target prepared.
void Compiler::load_target(const Node& target, std::uint32_t prepared) {
  if (target.kind == Kind::Identifier) {
    load(target.as<Identifier>());
    return;
  }
  const auto& member = target.as<syntax::Member>();
  for (std::uint32_t i = 0; i < prepared; ++i) emit_slot(Op::Pick, prepared - 1);
  emit(accessors_of(member).get, member).name = name_of(member);
}

// `source` is the expression that gave the value, for a pattern's errors.
void Compiler::store_target(const Node& target, Binding binding, const Node* source) {
  if (target.kind == Kind::Array) {
    array_pattern(target.as<syntax::Literal>(), binding, source);
  } else if (target.kind == Kind::Object) {
    object_pattern(target.as<syntax::Literal>(), binding, source);
  } else if (target.kind == Kind::Member) {
    const auto& member = target.as<syntax::Member>();
    emit(accessors_of(member).set, member).name = name_of(member);
  } else if (binding == Binding::Initialize) {
    initialize(*target.as<Identifier>().variable);
  } else {
    assign(target.as<Identifier>());
  }
}

// Puts a copy of the value under the prepared target.
void Compiler::keep_result(std::uint32_t prepared) {
  emit_slot(Op::Pick, 0);
  if (prepared > 0) emit_slot(Op::Bury, prepared + 1);
}

}  // namespace tickwise::interpreter
