// The methods of Array.prototype that change the array.
#include <algorithm>

#include "model/builtins/array_like.h"

namespace tickwise {
namespace {

// The receiver, if its elements may be changed directly.
// DEVIATION: such a change overlooks any indexed property that a prototype has.
// Whether a setter or a read-only property might be in the way of `count` more elements.
bool may_inherit_elements(Agent& agent, const Array& array, std::size_t count) {
  for (Object* above = array.prototype(); above != nullptr; above = above->prototype()) {
    if (const auto* other = above->as_if<Array>()) {
      if (other->length() != 0) return true;
      continue;
    }
    if (above->as_if<Object>() == nullptr) return true;
    for (std::uint32_t added = 0; added < count; ++added) {
      if (above->find_own(agent, PropertyKey::index(array.length() + added)) != nullptr)
        return true;
    }
  }
  return false;
}

// Null unless its elements can be moved directly, and `added` more put after them.
Array* dense_receiver(Agent& agent, const Call& args, std::size_t added = 0) {
  auto* array = args.this_value.as_if<Array>();
  const bool is_direct =
      array != nullptr && array->is_dense() && !may_inherit_elements(agent, *array, added);
  return is_direct ? array : nullptr;
}

// Returns the new length.
Completion<Value> replace_range(Agent& agent, const ArrayLike& self, const Splice& splice) {
  const Index growth = splice.growth();
  const Index length = self.length() + growth;
  TRY(check_array_like_length(agent, length));
  const Index tail = splice.start + splice.removed;
  if (growth != 0) TRY(self.move(tail, tail + growth, self.length() - tail, growth > 0));
  for (Index index = self.length(); index > length; --index) {
    TRY(self.set(index - 1, Value::empty()));
  }
  Index index = splice.start;
  for (const Value item : splice.inserted) TRY(self.set(index++, item));
  TRY(self.set_length(length));
  return index_value(length);
}

Completion<Value> push(Agent& agent, const Call& args) {
  if (Array* array = dense_receiver(agent, args, args.arguments.size())) {
    for (const Value item : args.arguments) array->push(agent.heap, item);
    return index_value(array->length());
  }
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  return replace_range(agent, self, {.start = self.length(), .inserted = args.arguments});
}

Completion<Value> unshift(Agent& agent, const Call& args) {
  return replace_range(agent, TRY(ArrayLike::of_this(agent, args)), {.inserted = args.arguments});
}

enum class End : std::uint8_t { First, Last };

template <End Which>
Completion<Value> take(Agent& agent, const Call& args) {
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  if (self.length() == 0) {
    TRY(self.set_length(0));
    return Value::undefined();
  }
  const Index index = Which == End::First ? 0 : self.length() - 1;
  Array* array = dense_receiver(agent, args);
  if (array != nullptr && !array->elements()[index].is_empty()) {
    const Value element = array->elements()[index];
    array->erase(static_cast<std::uint32_t>(index), 1);
    return element;
  }
  const Value element = TRY(self.get(index));
  TRY(replace_range(agent, self, {.start = index, .removed = 1}));
  return element;
}

Completion<Value> splice(Agent& agent, const Call& args) {
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  const Splice change = TRY(Splice::from_arguments(agent, args, self.length()));
  Object* removed = TRY(self.slice(change.start, change.removed));
  Array* array = dense_receiver(agent, args);
  if (array != nullptr && array->length() == self.length() && change.inserted.empty()) {
    if (change.start != 0) count_bulk_work(agent, self.length() - change.start);
    array->erase(static_cast<std::uint32_t>(change.start),
                 static_cast<std::uint32_t>(change.removed));
  } else {
    TRY(replace_range(agent, self, change));
  }
  return removed;
}

Completion<Value> fill(Agent& agent, const Call& args) {
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  const Index start = TRY(relative_index(agent, args[1], self.length(), 0));
  const Index end = TRY(relative_index(agent, args[2], self.length(), self.length()));
  // Counting ahead refuses a huge range before it has filled the heap.
  agent.count_steps(std::max<Index>(end - start, 0));
  for (Index index = start; index < end; ++index) TRY(self.set(index, args[0]));
  return self.object();
}

Completion<Value> copy_within(Agent& agent, const Call& args) {
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  const Index to = TRY(relative_index(agent, args[0], self.length(), 0));
  const Index from = TRY(relative_index(agent, args[1], self.length(), 0));
  const Index end = TRY(relative_index(agent, args[2], self.length(), self.length()));
  const Index count = std::min(end - from, self.length() - to);
  TRY(self.move(from, to, count, from < to && to < from + count));
  return self.object();
}

constexpr std::array kRows{
    method("push"_s, 1, push),
    method("pop"_s, 0, take<End::Last>),
    method("shift"_s, 0, take<End::First>),
    method("unshift"_s, 1, unshift),
    method("splice"_s, 2, splice),
    method("reverse"_s, 0, on_array<reverse_elements>),
    method("fill"_s, 1, fill),
    method("copyWithin"_s, 2, copy_within),
};

}  // namespace

Completion<Value> reverse_elements(Agent& /*agent*/, const Call& /*args*/, const ArrayLike& self) {
  for (Index low = 0, high = self.length() - 1; low < high; ++low, --high) {
    const Value first = TRY(self.find(low));
    const Value second = TRY(self.find(high));
    if (first.is_empty() && second.is_empty()) continue;
    TRY(self.set(low, second));
    TRY(self.set(high, first));
  }
  return self.object();
}

const BuiltinTable kArrayChangingMethods = kRows;

}  // namespace tickwise
