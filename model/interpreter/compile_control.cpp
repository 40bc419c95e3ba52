// Jumps, exceptions, and what must run on the way out.
//
// A finalizer, or the closing of an iterator, is compiled once, as a subroutine that lies outside
// the code it guards. Whatever leaves that code calls it.
#include <utility>

#include "model/interpreter/compiler.h"

namespace tickwise::interpreter {

Compiler::Control::Control(Compiler& compiler, Role role, const syntax::Name* label)
    : role(role),
      label(label),
      outer(std::exchange(compiler.controls_, this)),
      environment_depth(compiler.environment_depth_) {
  if (role != Role::Cleanup) return;
  return_slot = compiler.take_slots();
  value_slot = compiler.take_slots();
}

// Takes the iteration from the stack.
Compiler::OpenIteration::OpenIteration(Compiler& compiler, bool is_async)
    : slot(compiler.take_slots()), is_async(is_async), cleanup(compiler, Control::Role::Cleanup) {
  compiler.emit_slot(Op::StoreLocal, slot);
}

// Jumps to the control arrive here.
void Compiler::leave(Control& control) {
  controls_ = control.outer;
  bind(control.target);
}

void Compiler::break_or_continue(const syntax::Jump& node) {
  const bool continues = node.kind == Kind::Continue;
  const Control::Role role = continues ? Control::Role::Continue : Control::Role::Break;
  Control* target = controls_;
  Control* outermost_loop = nullptr;
  for (; node.label != nullptr ? target->label != node.label : target->role != role;
       target = target->outer) {
    if (target->role == Control::Role::Continue) outermost_loop = target;
  }
  if (continues && node.label != nullptr) target = outermost_loop;
  pop_environments(run_cleanups_until(target, /*carries_value=*/false), target->environment_depth);
  jump(Op::Jump, target->target);
}

// Returns the depth of the environment that this leaves the frame in.
std::uint32_t Compiler::run_cleanups_until(const Control* target, bool carries_value) {
  std::uint32_t depth = environment_depth_;
  for (Control* control = controls_; control != target; control = control->outer) {
    if (control->role != Control::Role::Cleanup) continue;
    pop_environments(std::exchange(depth, control->environment_depth), control->environment_depth);
    if (carries_value) emit_slot(Op::StoreLocal, control->value_slot);
    jump(Op::EnterCleanup, control->target, control->return_slot);
    control->target.height = 0;
    if (carries_value) emit_slot(Op::LoadLocal, control->value_slot);
  }
  return depth;
}

// https://tc39.es/ecma262/#sec-try-statement-runtime-semantics-evaluation
void Compiler::try_statement(const syntax::Try& node) {
  if (node.finalizer == nullptr) {
    try_catch(node);
    return;
  }
  Control cleanup(*this, Control::Role::Cleanup);
  const std::uint32_t start = here();
  try_catch(node);
  const std::uint32_t end = here();
  Label after;
  run_cleanups_until(cleanup.outer, /*carries_value=*/false);
  jump(Op::Jump, after);

  begin_handler(start, end, environment_depth_);
  run_cleanups_until(cleanup.outer, /*carries_value=*/true);
  emit(Op::Throw);

  leave(cleanup);
  block(*node.finalizer);
  emit_slot(Op::LeaveCleanup, cleanup.return_slot);
  bind(after);
  release_slots_from(cleanup.return_slot);
}

void Compiler::try_catch(const syntax::Try& node) {
  const std::uint32_t start = here();
  block(*node.block);
  if (node.handler == nullptr) return;
  const std::uint32_t end = here();
  Label after;
  jump(Op::Jump, after);
  begin_handler(start, end, environment_depth_);
  const ScopeMark mark = enter_scope(*node.catch_scope);
  if (node.parameter != nullptr) {
    store_target(*node.parameter, Binding::Initialize);
  } else {
    emit(Op::Pop);
  }
  block(*node.handler);
  leave_scope(mark);
  bind(after);
}

void Compiler::begin_iteration(IterationUse use, const Node* source) {
  Instruction& instruction = emit(Op::BeginIteration);
  instruction.flag = static_cast<std::uint8_t>(use);
  instruction.node = source;
}

// https://tc39.es/ecma262/#sec-iteratorclose
// https://tc39.es/ecma262/#sec-asynciteratorclose
void Compiler::close_iterator(std::uint32_t slot, bool is_async, bool checks_result) {
  Label closed;
  jump(Op::CallReturn, closed, slot);
  if (is_async) emit(Op::Await);
  if (checks_result) emit(Op::CheckResult);
  bind(closed);
  emit(Op::Pop);
}

// Closes the iterator when [start, end) throws or is jumped out of. No code falls into this or out.
void Compiler::end_iteration(OpenIteration& iteration, std::uint32_t start, std::uint32_t end) {
  Control& cleanup = iteration.cleanup;
  begin_handler(start, end, environment_depth_);
  emit_slot(Op::StoreLocal, cleanup.value_slot);
  const std::uint32_t closing = here();
  close_iterator(iteration.slot, iteration.is_async, /*checks_result=*/false);
  // The first exception wins over one from closing.
  begin_handler(closing, here(), environment_depth_);
  emit_slot(Op::LoadLocal, cleanup.value_slot);
  emit(Op::Throw);

  leave(cleanup);
  if (cleanup.target.is_used()) {
    close_iterator(iteration.slot, iteration.is_async, /*checks_result=*/true);
    emit_slot(Op::LeaveCleanup, cleanup.return_slot);
  }
  release_slots_from(iteration.slot);
}

}  // namespace tickwise::interpreter
