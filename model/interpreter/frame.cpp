#include "model/interpreter/frame.h"

#include <algorithm>

#include "model/interpreter/arguments.h"
#include "model/interpreter/closure.h"
#include "model/interpreter/iterating.h"
#include "model/runtime/array.h"
#include "model/runtime/errors.h"
#include "model/runtime/stack_room.h"

namespace tickwise::interpreter {

Environment* Environment::make(Heap& heap, Environment* parent, std::uint32_t size) {
  auto* environment = heap.make_with_tail<Environment>(size * sizeof(Value), parent, size);
  std::ranges::uninitialized_fill(environment->values(), Value::empty());
  return environment;
}

// https://tc39.es/ecma262/#sec-createperiterationenvironment
Environment* Environment::copy(Heap& heap) {
  Environment* renewed = make(heap, parent, size_);
  std::ranges::copy(values(), renewed->values().begin());
  return renewed;
}

void Environment::trace(Tracer& tracer) {
  tracer.cell(parent);
  for (Value& value : values()) tracer(value);
}

Frame::Frame(Agent& agent, const Invocation& invocation)
    : code(invocation.code),
      next(code.instructions.data()),
      top(&slot(0)),
      environment(invocation.callee != nullptr ? invocation.callee->environment : nullptr),
      callee(invocation.callee),
      this_value(invocation.this_value),
      new_target(invocation.new_target) {
  const Arguments arguments = invocation.arguments;
  for (std::uint32_t index = 0; index < code.slot_count; ++index) {
    const bool given = index < code.parameter_count && index < arguments.size();
    push(given ? arguments[index] : Value::undefined());
  }
  // Each function that passes them on puts them on V8's stack once more.
  constexpr std::size_t kArgumentsThatFitSeveralTimes = 25'000;
  if (arguments.size() > kArgumentsThatFitSeveralTimes) [[unlikely]] {
    assume_arguments_fit(agent);
  }
  std::uint32_t extra = code.parameter_count;
  if (code.has_rest) {
    slot(extra++) = make_array(
        agent, arguments.subspan(std::min<std::size_t>(code.parameter_count, arguments.size())));
  }
  if (code.has_arguments) slot(extra) = make_arguments_object(agent, invocation);
}

Frame& Frame::make_coroutine(Agent& agent, const Invocation& invocation) {
  return *agent.heap.make_with_tail<Frame>(tail_bytes(invocation.code), agent, invocation);
}

Completion<Suspension> Frame::resume(Agent& agent, Resumption how, Value value) {
  // V8 starts an async function like any other, and resumes a coroutine through a built-in.
  const bool is_called = next_index() == 0;
  const CallStack::Surcharge surcharge(
      agent.call_stack,
      kCountedBytes + tail_bytes(code) + (is_called ? 0 : CallStack::Surcharge::kBytesOfABuiltin));
  if (agent.call_stack.is_deep()) [[unlikely]] {
    note_deep_call(agent, {code, callee, this_value, {&slot(0), code.parameter_count}});
  }
  watch = {};
  wait = 0;
  was_too_early = false;
  if (is_called) return execute(agent, *this);
  const Instruction& paused = next[-1];
  if (paused.offset < kInLibrary) agent.source_offset = paused.offset;
  if (paused.op == Op::AwaitFirstResumption) return execute(agent, *this);
  if (paused.op == Op::YieldDelegated ||
      (paused.op == Op::AwaitDelegated && how == Resumption::Throw)) {
    const bool is_dropped =
        paused.op == Op::AwaitDelegated && agent.rules.yield_star_drops_rejected_return;
    iteration_of(*this, paused).received = is_dropped ? Resumption::Next : how;
  } else if (paused.op == Op::LegacyAwait && how == Resumption::Throw) {
    // The await is part of the yield that follows, so the rejection goes to the delegate.
    iteration_of(*this, paused).received = how;
    ++next;
  } else if (how == Resumption::Throw) {
    static_cast<void>(agent.throw_value(value));
    return execute(agent, *this, /*throwing=*/true);
  } else if (paused.op == Op::Yield && how == Resumption::Next) {
    jump(paused);
  }
  push(value);
  return execute(agent, *this);
}

// V8's bug in `yield*` drops only a rejection.
Completion<Suspension> Frame::fail_await(Agent& agent, Value error) {
  if (next[-1].op != Op::AwaitDelegated) return resume(agent, Resumption::Throw, error);
  iteration_of(*this, next[-1]).received = Resumption::Throw;
  return resume(agent, Resumption::Next, error);
}

void Frame::trace(Tracer& tracer) {
  tracer.address(next);
  tracer(environment, callee, this_value, new_target);
  for (Value* value = &slot(0); value != top; ++value) tracer(*value);
}

void note_deep_call(Agent& agent, const Invocation& invocation) {
  const Code& code = invocation.code;
  tickwise::note_deep_call(agent, invocation.callee != nullptr ? invocation.callee : Value(),
                           invocation.this_value, invocation.arguments,
                           code.is_async || !code.handlers.empty());
}

Completion<Value> run_to_completion(Agent& agent, const Invocation& invocation) {
  const CallStack::Surcharge surcharge(agent.call_stack, CallStack::Surcharge::kBytesOfABuiltin);
  Frame* frame = agent.call_stack.push(agent, invocation);
  if (frame == nullptr) return throw_stack_overflow(agent);
  const std::uint32_t callers_offset = agent.source_offset;
  Completion<Suspension> result = execute(agent, *frame);
  agent.call_stack.pop(*frame);
  if (result.threw()) return Thrown{};
  agent.source_offset = callers_offset;
  return result.take().value;
}

}  // namespace tickwise::interpreter
