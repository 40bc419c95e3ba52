// The loop that runs bytecode, with the instructions that are common or change the running frame.
#include <algorithm>

#include "model/interpreter/classes.h"
#include "model/interpreter/closure.h"
#include "model/interpreter/frame.h"
#include "model/interpreter/messages.h"
#include "model/interpreter/module.h"
#include "model/interpreter/slow_paths.h"
#include "model/runtime/array.h"
#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/operations.h"
#include "model/runtime/operators.h"
#include "model/runtime/stack_room.h"
#include "model/trace/recorder.h"

namespace tickwise::interpreter {
namespace {

using Pause = Suspension::Kind;

bool is_truthy(Value value) { return value.is_boolean() ? value.as_boolean() : to_boolean(value); }

Completion<Value> arithmetic(Agent& agent, Arithmetic operation, Value left, Value right) {
  if (!left.is_plain_number() || !right.is_plain_number())
    return apply(agent, operation, left, right);
  if (operation == Arithmetic::Add) return Value::number(left.as_number() + right.as_number());
  if (operation == Arithmetic::Subtract) return Value::number(left.as_number() - right.as_number());
  return Value::number(compute(operation, left.as_number(), right.as_number()));
}

Completion<Value> unary(Agent& agent, Unary operation, Value operand) {
  if (operand.is_plain_number() && operation >= Unary::Increment) {
    return Value::number(operand.as_number() + (operation == Unary::Increment ? 1 : -1));
  }
  return apply(agent, operation, operand);
}

// Also tells the loops under way what a clock answered.
Completion<bool> compare_slowly(Agent& agent, Frame& frame, const Instruction& instruction,
                                Value left, Value right) {
  const auto wait = static_cast<BusyWait>(instruction.at.slot);
  const auto may_be_clock = [](Value value) {
    return value.is_object() || value.tracking() >= Tracking::Varying;
  };
  if (wait != BusyWait::No) frame.waited = may_be_clock(left) || may_be_clock(right);
  const std::uint64_t refusals = agent.prover.refusals();
  const bool answer =
      TRY(compare(agent, static_cast<Relation>(instruction.flag), left, right, wait));
  if (agent.prover.refusals() != refusals) {
    for (Frame* asker = &frame; asker != nullptr; asker = asker->caller)
      asker->was_too_early = true;
  }
  return answer;
}

Completion<bool> comparison(Agent& agent, Frame& frame, const Instruction& instruction, Value left,
                            Value right) {
  if (!left.is_plain_number() || !right.is_plain_number()) [[unlikely]] {
    return compare_slowly(agent, frame, instruction, left, right);
  }
  const double a = left.as_number();
  const double b = right.as_number();
  switch (static_cast<Relation>(instruction.flag)) {
    case Relation::Less:
      return a < b;
    case Relation::LessOrEqual:
      return a <= b;
    case Relation::Greater:
      return a > b;
    default:
      return a >= b;
  }
}

// Replaces the top of the stack with a comparison's result, or takes the branch that awaits it.
void deliver(Frame& frame, bool truth) {
  if (frame.next->op != Op::JumpIfFalse) {
    frame.peek() = Value::boolean(truth);
    return;
  }
  --frame.top;
  const Instruction& branch = *frame.next++;
  if (!truth) frame.jump(branch);
}

// The operands of a Call or Construct. They stay readable until the result is pushed.
struct Operands {
  Value receiver;
  Value callee;
  Arguments arguments;
};

Completion<Operands> pop_operands(Agent& agent, Frame& frame, const Instruction& instruction) {
  Operands operands;
  if ((instruction.flag & kArgumentsInArray) != 0) {
    operands.arguments = frame.pop().as_if<Array>()->elements();
    TRY(check_argument_count(agent, static_cast<double>(operands.arguments.size())));
  } else {
    frame.top -= instruction.count;
    operands.arguments = {frame.top, instruction.count};
  }
  operands.callee = frame.pop();
  if ((instruction.flag & kHasReceiver) != 0) operands.receiver = frame.pop();
  return operands;
}

void note_entry(Agent& agent, const Frame& frame) {
  if (Observer* observer = agent.recorder.observer()) [[unlikely]] {
    if (!frame.code.is_in_library()) observer->entered(frame);
  }
}

void note_exit(Agent& agent, const Frame& frame, FrameExit how) {
  if (Observer* observer = agent.recorder.observer()) [[unlikely]] {
    if (!frame.code.is_in_library()) observer->left(how);
  }
}

FrameExit exit_by(Pause pause) {
  if (pause == Pause::Return) return FrameExit::Returned;
  return pause == Pause::Await ? FrameExit::Awaited : FrameExit::Yielded;
}

Completion<Frame*> enter(Agent& agent, Frame& caller, const Invocation& invocation) {
  agent.count_steps();
  Frame* frame = agent.call_stack.push(agent, invocation);
  if (frame == nullptr) return throw_stack_overflow(agent);
  frame->caller = &caller;
  note_entry(agent, *frame);
  return frame;
}

// These two return the frame to go on with: a new one, or the same with the result on its stack.
Completion<Frame*> begin_call(Agent& agent, Frame& frame, const Instruction& instruction) {
  const auto [receiver, callee, arguments] = TRY(pop_operands(agent, frame, instruction));
  if (auto* closure = callee.as_if<Closure>(); closure != nullptr && closure->is_plain()) {
    return enter(agent, frame, {closure->code, closure, receiver, arguments});
  }
  if (!is_callable(callee)) return throw_not_callable(agent, instruction);
  frame.push(TRY(call(agent, callee, receiver, arguments)));
  return &frame;
}

Completion<Frame*> begin_construct(Agent& agent, Frame& frame, const Instruction& instruction) {
  const auto [given_target, callee, arguments] = TRY(pop_operands(agent, frame, instruction));
  if (!is_constructor(callee)) {
    return given_target.is_object() ? throw_bad_super_constructor(agent, frame.peek(), callee)
                                    : throw_not_callable(agent, instruction);
  }
  Object* new_target = (given_target.is_object() ? given_target : callee).as_object();
  if (auto* closure = callee.as_if<Closure>()) {
    const Value receiver = TRY(closure->make_receiver(agent, new_target));
    return enter(agent, frame, {closure->code, closure, receiver, arguments, new_target});
  }
  frame.push(TRY(construct(agent, callee, arguments, new_target)));
  return &frame;
}

// A frame and its callers, as far as the one that C++ code waits for.
class Frames final : public Cell {
 public:
  explicit Frames(Frame& innermost) : innermost_(&innermost) {}
  void trace(Tracer& tracer) override {
    for (Frame* frame = innermost_; frame != nullptr; frame = frame->caller) frame->trace(tracer);
  }

 private:
  Frame* innermost_;
};

void collect_if_due(Heap::Nursery& nursery, Frame& innermost) {
  if (!nursery.wants_collection()) [[likely]]
    return;
  Frames frames(innermost);
  nursery.collect(frames);
}

void end_round(Agent& agent, Frame& frame) {
  agent.count_steps();
  if (frame.was_too_early) [[unlikely]] {
    frame.was_too_early = false;
    agent.prover.look_at_wait(agent, frame.wait, frame.next, frame);
  }
  if (frame.watch.is_due()) agent.prover.look(agent, frame.watch, &frame, "a loop never ends");
}

// Runs until the outermost frame suspends or returns, or any frame throws. `running` follows along.
Completion<Suspension> run(Agent& agent, Frame*& running, Heap::Nursery& nursery) {
  for (Frame* frame = running;;) {
    const Instruction& instruction = *frame->next++;
    if (instruction.offset < kInLibrary) [[likely]]
      agent.source_offset = instruction.offset;
    switch (instruction.op) {
      case Op::Undefined:
        frame->push(Value::undefined());
        break;
      case Op::Null:
        frame->push(Value::null());
        break;
      case Op::Boolean:
        frame->push(Value::boolean(instruction.flag != 0));
        break;
      case Op::Number:
        frame->push(Value::number(instruction.number));
        break;
      case Op::String:
        frame->push(instruction.name);
        break;
      case Op::Pop:
        frame->pop();
        break;
      case Op::Pick:
        frame->push(frame->peek(instruction.at.slot));
        break;

      case Op::LoadLocal:
        frame->push(frame->slot(instruction.at.slot));
        break;
      case Op::StoreLocal:
        frame->slot(instruction.at.slot) = frame->pop();
        break;
      case Op::UpdateLocal: {
        Value& variable = frame->slot(instruction.at.slot);
        variable = TRY(unary(agent, static_cast<Unary>(instruction.flag), variable));
        break;
      }
      case Op::LoadCaptured: {
        Value value = frame->captured(instruction);
        if (value.type() >= Value::Type::Empty) [[unlikely]] {
          value = current_value(value);
          if (value.is_empty())
            return throw_fault(agent, Fault::Uninitialized, instruction.variable);
        }
        frame->push(value);
        break;
      }
      case Op::StoreCaptured: {
        Value& variable = frame->captured(instruction);
        if (variable.is_empty())
          return throw_fault(agent, Fault::Uninitialized, instruction.variable);
        variable = frame->pop();
        break;
      }
      case Op::InitializeCaptured:
        frame->captured(instruction) = frame->pop();
        break;
      case Op::LoadGlobal:
        frame->push(TRY(load_global(agent, instruction)));
        break;
      case Op::PushEnvironment:
        frame->environment = Environment::make(agent.heap, frame->environment, instruction.at.slot);
        break;
      case Op::PopEnvironment:
        frame->environment = frame->environment->parent;
        break;
      case Op::CopyEnvironment:
        frame->environment = frame->environment->copy(agent.heap);
        break;

      case Op::Jump:
        frame->jump(instruction);
        break;
      case Op::JumpIfTrue:
        if (is_truthy(frame->pop())) frame->jump(instruction);
        break;
      case Op::JumpIfFalse:
        if (!is_truthy(frame->pop())) frame->jump(instruction);
        break;
      case Op::Loop:
        frame->jump(instruction);
        end_round(agent, *frame);
        collect_if_due(nursery, *frame);
        break;

      case Op::Closure:
        frame->push(Closure::make(agent, *instruction.code, frame->environment));
        break;
      case Op::Call:
        running = frame = TRY(begin_call(agent, *frame, instruction));
        collect_if_due(nursery, *frame);
        break;
      case Op::Construct:
        running = frame = TRY(begin_construct(agent, *frame, instruction));
        break;
      case Op::Return: {
        Value result = frame->pop();
        if (frame->new_target != nullptr && !result.is_object()) result = frame->this_value;
        if (frame->caller == nullptr) return Suspension{Pause::Return, result};
        note_exit(agent, *frame, FrameExit::Returned);
        agent.call_stack.pop(*frame);
        running = frame = frame->caller;
        frame->push(result);
        break;
      }
      case Op::EndAsyncGenerator:
        // DEVIATION: V8 6 awaits this `undefined`, and V8 7 returns nothing at all.
        if (agent.rules.generator_end_awaits) return Suspension{Pause::Await, Value::undefined()};
        frame->push(agent.rules.generator_end_repeats_request ? Value::empty()
                                                              : Value::undefined());
        break;
      case Op::ModernAwait:
        if (agent.rules.yield_star_skips_an_await) break;
        return Suspension{Pause::Await, frame->pop()};
      case Op::LegacyAwait:
        if (agent.rules.yield_star_forwards_without_await) break;
        [[fallthrough]];
      case Op::Await:
      case Op::AwaitDelegated:
        return Suspension{Pause::Await, frame->pop()};
      case Op::Yield:
        return Suspension{Pause::Yield, frame->pop()};
      case Op::YieldDelegated:
        return Suspension{frame->code.is_async ? Pause::Yield : Pause::YieldResult, frame->pop()};
      case Op::AwaitFirstResumption:
        return Suspension{Pause::Yield, Value::undefined()};

      case Op::Arithmetic: {
        const Value right = frame->pop();
        frame->peek() =
            TRY(arithmetic(agent, static_cast<Arithmetic>(instruction.flag), frame->peek(), right));
        break;
      }
      case Op::Unary:
        frame->peek() = TRY(unary(agent, static_cast<Unary>(instruction.flag), frame->peek()));
        break;
      case Op::Compare: {
        const Value right = frame->pop();
        deliver(*frame, TRY(comparison(agent, *frame, instruction, frame->peek(), right)));
        break;
      }
      case Op::StrictEqual: {
        const Value right = frame->pop();
        deliver(*frame, is_strictly_equal(frame->peek(), right));
        break;
      }
      case Op::Not:
        frame->peek() = Value::boolean(!is_truthy(frame->peek()));
        break;

      case Op::GetNamed:
        frame->peek() = TRY(get(agent, frame->peek(), instruction.name));
        break;
      case Op::GetMethod:
        frame->push(TRY(get(agent, frame->peek(), instruction.name)));
        break;
      case Op::SetNamed:
        TRY(set(agent, frame->peek(1), instruction.name, frame->peek(), frame->code.strict));
        frame->top -= 2;
        break;
      case Op::GetKeyed: {
        const Value key = frame->pop();
        frame->peek() = TRY(get_keyed(agent, frame->peek(), key));
        break;
      }
      case Op::SetKeyed:
        TRY(set_keyed(agent, frame->peek(2), frame->peek(1), frame->peek(), frame->code.strict));
        frame->top -= 3;
        break;

      default:
        TRY(perform(agent, *frame, instruction));
    }
  }
}

// Sends the frame to its handler for the agent's exception, if it has one.
bool catches(Agent& agent, Frame& frame) {
  const std::uint32_t index = frame.next_index() - 1;
  const std::span<const Handler> handlers = frame.code.handlers;
  const auto handler =
      std::find_if(std::ranges::upper_bound(handlers, index, {}, &Handler::end), handlers.end(),
                   [index](const Handler& candidate) { return candidate.start <= index; });
  if (handler == handlers.end()) return false;
  while (Environment::depth_of(frame.environment) > handler->environment_depth) {
    frame.environment = frame.environment->parent;
  }
  frame.next = &frame.code.instructions[handler->target];
  frame.clear_stack();
  frame.push(agent.exception());
  return true;
}

}  // namespace

Completion<Suspension> execute(Agent& agent, Frame& frame, bool throwing) {
  note_entry(agent, frame);
  Heap::Nursery nursery(agent.heap);
  for (Frame* running = &frame;; throwing = true) {
    while (throwing && !catches(agent, *running)) {
      note_exit(agent, *running, FrameExit::Threw);
      if (running->caller == nullptr) return Thrown{};
      agent.call_stack.pop(*running);
      running = running->caller;
    }
    Completion<Suspension> outcome = run(agent, running, nursery);
    if (outcome.threw()) continue;
    note_exit(agent, *running, exit_by(outcome.take().kind));
    return outcome;
  }
}

}  // namespace tickwise::interpreter
