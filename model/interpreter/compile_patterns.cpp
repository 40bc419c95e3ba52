// https://tc39.es/ecma262/#sec-destructuring-assignment
#include <utility>

#include "model/interpreter/compiler.h"

namespace tickwise::interpreter {

// Stores a value that was computed before its target was prepared.
void Compiler::bind_value(const Node& target, Binding binding) {
  const std::uint32_t prepared = prepare_target(target);
  for (std::uint32_t i = 0; i < prepared; ++i) emit_slot(Op::Bury, prepared);
  store_target(target, binding);
}

// Applies the element's default, and stores into its target, which has been prepared.
void Compiler::bind_element(const Node& element, Binding binding) {
  const Node& target = target_of(element);
  if (element.kind == Kind::Assign) {
    Label given;
    emit_slot(Op::Pick, 0);
    jump(Op::JumpIfDefined, given);
    emit(Op::Pop);
    assigned_value(target, *element.as<syntax::Binary>().right);
    bind(given);
  }
  store_target(target, binding);
}

const Node& Compiler::target_of(const Node& element) {
  if (element.kind == Kind::Assign) return *element.as<syntax::Binary>().left;
  return *(element.kind == Kind::Spread ? element.as<syntax::Wrapper>().operand : &element);
}

void Compiler::array_pattern(const syntax::Literal& pattern, Binding binding, const Node* source) {
  const bool nested = std::exchange(in_pattern_, true);
  point_at(pattern);
  begin_iteration(IterationUse::Sync, source);
  OpenIteration iteration(*this, /*is_async=*/false);
  const std::uint32_t start = here();
  for (const Node& element : pattern.elements) {
    if (element.kind == Kind::Hole) {
      emit_slot(Op::Skip, iteration.slot);
      continue;
    }
    prepare_target(target_of(element));
    if (element.kind == Kind::Spread) {
      new_array(0);
      emit_slot(Op::LoadLocal, iteration.slot);
      emit(Op::AppendRest);
    } else {
      emit_slot(Op::Step, iteration.slot);
    }
    bind_element(element, binding);
  }
  const std::uint32_t end = here();
  close_iterator(iteration.slot, /*is_async=*/false, /*checks_result=*/true);
  Label after;
  jump(Op::Jump, after);
  end_iteration(iteration, start, end);
  bind(after);
  in_pattern_ = nested;
}

void Compiler::object_pattern(const syntax::Literal& pattern, Binding binding, const Node* source) {
  const bool nested = std::exchange(in_pattern_, true);
  emit(Op::CheckDestructurable, pattern).site =
      shared_.arena.make<DestructuringSite>(&pattern, source, nested);
  const std::uint32_t object = take_slots();
  const std::uint32_t key = take_slots();
  const std::uint32_t taken_keys = take_slots();
  emit_slot(Op::StoreLocal, object);
  const bool has_rest = !pattern.elements.empty() && pattern.elements.back().kind == Kind::Spread;
  if (has_rest) {
    new_array(0);
    emit_slot(Op::StoreLocal, taken_keys);
  }
  for (const Node& element : pattern.elements) {
    if (element.kind == Kind::Spread) {
      prepare_target(target_of(element));
      emit(Op::NewObject);
      emit_slot(Op::LoadLocal, object);
      emit_slot(Op::LoadLocal, taken_keys);
      emit(Op::CopyProperties, element);
      bind_element(element, binding);
      continue;
    }
    const auto& property = element.as<syntax::Property>();
    const String* name = has_rest ? nullptr : plain_key(property);
    if (name == nullptr) {
      property_key(property);
      emit_slot(Op::StoreLocal, key);
    }
    if (has_rest) {
      emit_slot(Op::LoadLocal, taken_keys);
      emit_slot(Op::LoadLocal, key);
      emit(Op::Append);
      emit(Op::Pop);
    }
    prepare_target(target_of(*property.value));
    emit_slot(Op::LoadLocal, object);
    if (name == nullptr) emit_slot(Op::LoadLocal, key);
    emit(name == nullptr ? Op::GetKeyed : Op::GetNamed, property).name = name;
    bind_element(*property.value, binding);
  }
  release_slots_from(object);
  in_pattern_ = nested;
}

}  // namespace tickwise::interpreter
