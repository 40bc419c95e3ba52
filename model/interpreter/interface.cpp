#include "model/interpreter/interface.h"

#include <algorithm>

#include "model/interpreter/closure.h"
#include "model/interpreter/frame.h"
#include "model/interpreter/script.h"
#include "model/runtime/errors.h"
#include "model/syntax/rejection.h"

namespace tickwise {

CallStack& fresh_call_stack() {
  thread_local CallStack stack;
  stack.clear();
  return stack;
}

Completion<Value> run_as_commonjs(Agent& agent, const Script& script, Value this_value,
                                  Arguments arguments) {
  return interpreter::run_to_completion(agent, {script.main(), nullptr, this_value, arguments});
}

Completion<Value> run_as_classic_script(Agent& agent, const Script& script) {
  try {
    const interpreter::Code& main = script.as_classic_script();
    return interpreter::run_to_completion(agent, {main, nullptr, agent.realm->global, {}});
  } catch (const syntax::Rejection& rejection) {
    agent.source_offset = rejection.offset;
    return throw_syntax_error(agent, rejection.message);
  }
}

Coroutine* make_module_body(Agent& agent, const Script& script) {
  return &interpreter::Frame::make_coroutine(agent,
                                             {script.main(), nullptr, Value::undefined(), {}});
}

bool has_top_level_await(const Script& script) { return script.main().is_async; }

std::optional<FunctionSource> source_of(Object& function) {
  const auto* closure = function.as_if<interpreter::Closure>();
  if (closure == nullptr) return std::nullopt;
  return FunctionSource{.text = closure->code.text, .is_class = closure->code.is_class()};
}

bool may_read_arguments(Object& function) {
  const auto* closure = function.as_if<interpreter::Closure>();
  if (closure == nullptr || closure->code.has_rest || closure->code.has_arguments) return true;
  return std::ranges::any_of(closure->code.instructions, [closure](const auto& instruction) {
    return instruction.op == interpreter::Op::LoadLocal &&
           instruction.at.slot < closure->code.parameter_count;
  });
}

}  // namespace tickwise
