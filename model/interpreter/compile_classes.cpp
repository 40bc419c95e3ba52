// https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation
#include <utility>

#include "model/interpreter/compiler.h"

namespace tickwise::interpreter {

void Compiler::class_value(const syntax::Class& node, const String* name) {
  const bool was_in_class = std::exchange(in_class_, true);
  const ScopeMark mark = enter_scope(*node.name_scope);
  if (node.heritage != nullptr) {
    expression(*node.heritage);
  } else {
    emit(Op::Hole);
  }
  enter_scope(*node.private_scope);
  for (Variable* variable = node.private_scope->variables; variable != nullptr;
       variable = variable->next) {
    emit(Op::NewPrivateName).name = &variable->name->string;
    initialize(*variable);
  }

  Compiler inner(shared_, environment_depth_);
  Code& constructor = node.constructor != nullptr
                          ? inner.compile_function(*node.constructor, nullptr)
                          : inner.compile_default_constructor(node);
  constructor.name = node.name != nullptr ? &node.name->string : name;
  constructor.offset = shared_.bench.first_offset + node.offset;
  constructor.text = shared_.source.substr(node.offset, node.end - node.offset);
  emit(Op::NewClass, node).code = &constructor;

  for (const syntax::Property& member : node.members) class_element(member);
  emit(Op::Pop);
  if (node.name != nullptr) {
    emit_slot(Op::Pick, 0);
    initialize(*node.name_scope->variables);
  }
  emit(Op::InitializeStatics, node);
  leave_scope(mark);
  in_class_ = was_in_class;
}

void Compiler::class_element(const syntax::Property& member) {
  if (member.key != nullptr) {
    property_key(member);
  } else {
    emit(Op::Undefined);
  }
  if (member.value != nullptr) {
    expression(*member.value);
  } else {
    emit(Op::Undefined);
  }
  const bool names_value =
      member.property_kind == syntax::PropertyKind::Field && member.value != nullptr &&
      is_anonymous_definition(
          *member.value->as<syntax::Function>().body.front().as<syntax::Wrapper>().operand);
  emit(Op::DefineElement, member).flag = names_value ? 1 : 0;
}

}  // namespace tickwise::interpreter
