// https://tc39.es/ecma262/#sec-operations-on-iterator-objects
#pragma once

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

struct IteratorRecord {
  Object* iterator = nullptr;
  Value next;
  bool done = false;

  void trace(Tracer& tracer) { tracer(iterator, next, done); }
};

Completion<IteratorRecord> get_iterator(Agent& agent, Value iterable);
Completion<IteratorRecord> get_iterator_from_method(Agent& agent, Value iterable, Value method);
// Throws unless `result` is an object.
Completion<Object*> require_iterator_result(Agent& agent, Value result);
// An empty Value when the iterator is done. Sets `record.done` then, and when it throws.
Completion<Value> iterator_step_value(Agent& agent, IteratorRecord& record);
// IteratorClose after a completion that is no throw.
Completion<void> iterator_close(Agent& agent, Object* iterator);
// IteratorClose while the agent's exception is on its way, which wins over any new one.
Thrown iterator_close_after_throw(Agent& agent, Object* iterator);
Object* make_iterator_result(Agent& agent, Value value, bool done);

// Calls `visit(Value) -> Completion<void>` for each item, and closes the iterator if that throws.
template <typename Visit>
Completion<void> for_each_item(Agent& agent, Value iterable, Visit visit) {
  IteratorRecord record = TRY(get_iterator(agent, iterable));
  while (true) {
    const Value item = TRY(iterator_step_value(agent, record));
    if (item.is_empty()) return {};
    if (visit(item).threw()) return iterator_close_after_throw(agent, record.iterator);
  }
}

}  // namespace tickwise
