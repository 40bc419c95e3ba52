// https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
#include "model/interpreter/compiler.h"

namespace tickwise::interpreter {

// https://tc39.es/ecma262/#sec-asyncgeneratoryield
void Compiler::yield(const syntax::Wrapper& node) {
  if (node.operand != nullptr) {
    expression(*node.operand);
  } else {
    emit(Op::Undefined);
  }
  point_at(node);
  Label resumed;
  if (code_.is_async) emit(Op::Await);
  jump(Op::Yield, resumed);
  if (code_.is_async) emit(Op::Await);
  return_value();
  bind(resumed);
}

void Compiler::yield_star(const syntax::Wrapper& node) {
  const bool is_async = code_.is_async;
  expression(*node.operand);
  point_at(node);
  begin_iteration(is_async ? IterationUse::Async : IterationUse::Sync, nullptr);
  const std::uint32_t iteration = take_slots();
  emit_slot(Op::StoreLocal, iteration);
  emit(Op::Undefined);

  Label missing_method;
  Label finished;
  const std::uint32_t start = here();
  jump(Op::Delegate, missing_method, iteration);
  if (is_async) emit(Op::Await);
  // A sync generator hands the delegate's result objects on as they are.
  jump(is_async ? Op::UnpackResult : Op::UnpackLastResult, finished);
  if (is_async) emit_slot(Op::LegacyAwait, iteration);
  emit_slot(Op::YieldDelegated, iteration);
  if (is_async) {
    Label received;
    jump(Op::JumpUnlessReturning, received, iteration);
    emit_slot(Op::AwaitDelegated, iteration);
    bind(received);
  }
  loop_back(start);

  Label missing_throw;
  bind(missing_method);
  jump(Op::JumpUnlessReturning, missing_throw, iteration);
  if (is_async) emit(Op::ModernAwait);
  Label end;
  bind(finished);
  jump(Op::JumpUnlessReturning, end, iteration);
  return_value();

  bind(missing_throw);
  close_iterator(iteration, is_async, /*checks_result=*/true);
  fail(Fault::NoThrowMethod);
  bind(end);
  release_slots_from(iteration);
}

}  // namespace tickwise::interpreter
