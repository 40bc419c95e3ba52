#include "model/interpreter/iterating.h"

#include "model/async/async.h"
#include "model/interpreter/messages.h"
#include "model/runtime/array.h"
#include "model/runtime/conversions.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"

namespace tickwise::interpreter {
namespace {

// https://tc39.es/ecma262/#sec-enumerate-object-properties
struct Enumeration final : Cell {
  void trace(Tracer& tracer) override { tracer(object, keys); }

  Object* object = nullptr;
  HeapQueue<PropertyKey> keys;
};

// Runs none of the program's code, so the methods are still read only once.
bool plainly_lacks_iterators(Agent& agent, Value value) {
  if (value.is_nullish()) return false;
  Object* holder = value.is_object() ? value.as_object() : prototype_of_primitive(agent, value);
  for (; holder != nullptr; holder = holder->prototype()) {
    if ((value.is_object() && holder->object_class().exotic) ||
        holder->find_own(agent, &symbols::kAsyncIterator) != nullptr ||
        holder->find_own(agent, &symbols::kIterator) != nullptr) {
      return false;
    }
  }
  return true;
}

// https://tc39.es/ecma262/#sec-getiterator
Completion<IteratorRecord> open(Agent& agent, const Instruction& instruction, Value iterable) {
  if (static_cast<IterationUse>(instruction.flag) == IterationUse::Async) {
    if (instruction.node != nullptr && plainly_lacks_iterators(agent, iterable)) {
      return throw_not_iterable(agent, instruction, iterable);
    }
    return get_async_iterator(agent, iterable);
  }
  if (instruction.node == nullptr) return get_iterator(agent, iterable);
  if (iterable.is_nullish()) return throw_not_iterable(agent, instruction, iterable);
  const Value method = TRY(get(agent, iterable, &symbols::kIterator));
  if (!is_callable(method)) return throw_not_iterable(agent, instruction, iterable);
  return get_iterator_from_method(agent, iterable, method);
}

Completion<bool> is_last(Agent& agent, Value result) {
  Object* object = TRY(require_iterator_result(agent, result));
  return to_boolean(TRY(get(agent, object, "done"_s)));
}

void push_or_finish(Frame& frame, const Instruction& instruction, Value item) {
  frame.push(item.is_empty() ? Value::undefined() : item);
  if (item.is_empty()) frame.jump(instruction);
}

}  // namespace

Completion<void> begin_iteration(Agent& agent, Frame& frame, const Instruction& instruction) {
  const IteratorRecord record = TRY(open(agent, instruction, frame.peek()));
  frame.peek() = Value::internal(agent.make<Iteration>(record));
  return {};
}

Completion<void> step(Agent& agent, Frame& frame, const Instruction& instruction) {
  IteratorRecord& record = iteration_of(frame, instruction).record;
  const Value item = record.done ? Value::empty() : TRY(iterator_step_value(agent, record));
  push_or_finish(frame, instruction, item);
  return {};
}

// https://tc39.es/ecma262/#sec-iteratorstep
Completion<void> skip(Agent& agent, Frame& frame, const Instruction& instruction) {
  IteratorRecord& record = iteration_of(frame, instruction).record;
  if (std::exchange(record.done, true)) return {};
  const Value result = TRY(call(agent, record.next, record.iterator));
  record.done = TRY(is_last(agent, result));
  return {};
}

Completion<void> append_rest(Agent& agent, Frame& frame) {
  IteratorRecord& record = frame.pop().as_internal<Iteration>()->record;
  while (!record.done) {
    const Value item = TRY(iterator_step_value(agent, record));
    if (!item.is_empty()) frame.peek().as_if<Array>()->push(agent.heap, item);
  }
  return {};
}

Completion<void> call_next(Agent& agent, Frame& frame, const Instruction& instruction) {
  const IteratorRecord& record = iteration_of(frame, instruction).record;
  frame.push(TRY(call(agent, record.next, record.iterator)));
  return {};
}

Completion<void> unpack_result(Agent& agent, Frame& frame, const Instruction& instruction) {
  const bool last = TRY(is_last(agent, frame.peek()));
  if (instruction.op != (last ? Op::UnpackItem : Op::UnpackLastResult)) {
    frame.peek() = TRY(get(agent, frame.peek(), "value"_s));
  }
  if (last) frame.jump(instruction);
  return {};
}

Completion<void> call_return(Agent& agent, Frame& frame, const Instruction& instruction) {
  const Iteration& iteration = iteration_of(frame, instruction);
  const IteratorRecord& record = iteration.record;
  const bool needs_no_closing = record.done && iteration.received != Resumption::Return;
  const Value method =
      needs_no_closing ? Value::undefined() : TRY(get_method(agent, record.iterator, "return"_s));
  const Value result =
      method.is_undefined() ? Value::empty() : TRY(call(agent, method, record.iterator));
  push_or_finish(frame, instruction, result);
  return {};
}

Completion<void> delegate(Agent& agent, Frame& frame, const Instruction& instruction) {
  const Iteration& iteration = iteration_of(frame, instruction);
  Object* iterator = iteration.record.iterator;
  Value method = iteration.record.next;
  if (iteration.received != Resumption::Next) {
    const String* name = iteration.received == Resumption::Throw ? "throw"_s : "return"_s;
    method = TRY(get_method(agent, iterator, name));
    if (method.is_undefined()) {
      frame.jump(instruction);
      return {};
    }
  }
  frame.peek() = TRY(call(agent, method, iterator, {frame.peek()}));
  return {};
}

Completion<void> begin_keys(Agent& agent, Frame& frame) {
  auto* enumeration = agent.make<Enumeration>();
  if (!frame.peek().is_nullish()) enumeration->object = TRY(to_object(agent, frame.peek()));
  auto* seen = agent.make<Object>(nullptr);
  for (Object* holder = enumeration->object; holder != nullptr;
       holder = TRY(holder->get_prototype_of(agent))) {
    agent.count_steps();
    for (const PropertyKey key : TRY(holder->own_keys(agent))) {
      if (key.is_symbol() || seen->find_own(agent, key) != nullptr) continue;
      seen->append(agent, key, Value::undefined());
      const bool enumerable = TRY(holder->has_enumerable_own(agent, key));
      if (enumerable) enumeration->keys.push(agent.heap, key);
    }
  }
  frame.peek() = Value::internal(enumeration);
  return {};
}

Completion<void> next_key(Agent& agent, Frame& frame, const Instruction& instruction) {
  Enumeration& enumeration = *frame.slot(instruction.at.slot).as_internal<Enumeration>();
  Value found = Value::empty();
  while (found.is_empty() && !enumeration.keys.empty()) {
    const PropertyKey key = enumeration.keys.pop();
    const bool remains = TRY(enumeration.object->has_property(agent, key));
    if (remains) found = key_to_value(agent, key);
  }
  push_or_finish(frame, instruction, found);
  return {};
}

}  // namespace tickwise::interpreter
