// What the browser's APIs share in taking arguments and handing out handles.
#pragma once

#include <algorithm>

#include "model/builtins/support.h"
#include "model/runtime/operators.h"

namespace tickwise {

// Hands out the numbers by which a program cancels callbacks. They are kept as values, so that a
// proof of endlessness can see that nothing looks at them.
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

// One member of a dictionary that may itself be left out.
inline Completion<Value> member_of(Agent& agent, Value dictionary, const String* name) {
  if (dictionary.is_nullish()) return Value::undefined();
  if (!dictionary.is_object()) return throw_type_error(agent, "The options are not an object.");
  return get(agent, dictionary, name);
}

}  // namespace tickwise
