// The numbers by which a program cancels callbacks.
#pragma once

#include <algorithm>

#include "model/builtins/support.h"
#include "model/runtime/operators.h"

namespace tickwise::browser {

// Handles are kept as values, so that a proof of endlessness can see that nothing looks at them.
class HandleCounter {
 public:
  Value next(Agent& agent) { return last_ = MUST(apply(agent, Unary::Increment, last_)); }
  void trace(Tracer& tracer) { tracer(last_); }

 private:
  Value last_ = Value::number(0);
};

// Web IDL's `long`.
inline Completion<std::int32_t> to_long(Agent& agent, Value value) {
  return to_int32(TRY(to_number(agent, value)));
}

// Of `items`, each with a `handle`, the one that `given` names. Null if there is none.
template <typename Item>
Completion<Item*> find_by_handle(Agent& agent, const HeapQueue<Item*>& items, Value given) {
  const std::int32_t wanted = TRY(to_long(agent, given));
  count_bulk_work(agent, items.size());
  for (Item* item : items) {
    if (item->handle.as_number() == wanted) return item;
  }
  return static_cast<Item*>(nullptr);
}

// Whether it was there. The older it is, the less this costs.
template <typename Item>
bool erase_item(HeapQueue<Item*>& items, const Item& item) {
  Item** place = std::ranges::find(items, &item);
  if (place == items.end()) return false;
  std::shift_right(items.begin(), place + 1, 1);
  items.pop();
  return true;
}

}  // namespace tickwise::browser
