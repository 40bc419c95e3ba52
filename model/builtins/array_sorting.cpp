// https://tc39.es/ecma262/#sec-sortindexedproperties
#include <algorithm>

#include "model/builtins/array_like.h"

namespace tickwise {
namespace {

// A stable sort that survives a comparator which throws or contradicts itself. A short array gets
// the very comparisons that V8 makes (third_party/v8/builtins/array-sort.tq).
// DEVIATION: from 64 elements on, the result is V8's but the order of the comparisons is not.
class Sorter {
 public:
  Sorter(Agent& agent, Value comparator) : agent_(agent), comparator_(comparator) {}

  Completion<void> sort(std::span<Value> items) {
    if (items.size() < 2) return {};
    if (items.size() < kTiny && agent_.rules.has(Change::TinySort)) return insert_from(items, 1);
    if (items.size() < kShort) return insert_from(items, TRY(order_first_run(items)));
    const std::size_t middle = items.size() / 2;
    TRY(sort(items.first(middle)));
    TRY(sort(items.subspan(middle)));
    return merge(items, middle);
  }

 private:
  static constexpr std::size_t kShort = 64;
  static constexpr std::size_t kTiny = 8;

  Completion<bool> precedes(Value left, Value right) {
    if (!comparator_.is_undefined()) {
      const Value order = TRY(call(agent_, comparator_, Value::undefined(), {left, right}));
      return TRY(to_number(agent_, order)) < 0;
    }
    const String* first = TRY(to_string(agent_, left));
    const String* second = TRY(to_string(agent_, right));
    agent_.count_steps();
    count_bulk_work(agent_, std::min(first->length, second->length));
    return first->view() < second->view();
  }

  // The length of the ascending or strictly descending run at the start, which is left ascending.
  Completion<std::size_t> order_first_run(std::span<Value> items) {
    const bool descending = TRY(precedes(items[1], items[0]));
    std::size_t end = 2;
    while (end < items.size() && TRY(precedes(items[end], items[end - 1])) == descending) ++end;
    if (descending) std::ranges::reverse(items.first(end));
    return end;
  }

  Completion<void> insert_from(std::span<Value> items, std::size_t sorted) {
    for (; sorted < items.size(); ++sorted) {
      const Value item = items[sorted];
      std::size_t low = 0;
      for (std::size_t high = sorted; low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (TRY(precedes(item, items[middle]))) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      for (std::size_t index = sorted; index > low; --index) items[index] = items[index - 1];
      items[low] = item;
    }
    return {};
  }

  Completion<void> merge(std::span<Value> items, std::size_t middle) {
    const std::span<Value> first_half = items.first(middle);
    spare_.assign(first_half.begin(), first_half.end());
    std::size_t right = middle;
    std::size_t out = 0;
    for (const Value left : spare_) {
      while (right < items.size() && TRY(precedes(items[right], left)))
        items[out++] = items[right++];
      items[out++] = left;
    }
    return {};
  }

  Agent& agent_;
  Value comparator_;
  std::vector<Value> spare_;
};

template <bool InPlace>
Completion<Value> sort(Agent& agent, const Call& args) {
  TRY(require_comparator(agent, args[0]));
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  const ArrayLike result = InPlace ? self : TRY(ArrayLike::create(agent, self.length()));
  agent.count_steps(self.length());
  HeapVector<Value> items;
  Index present = 0;
  for (Index index = 0; index < self.length(); ++index) {
    const Value element = TRY(InPlace ? self.find(index) : self.get(index));
    if (element.is_empty()) continue;
    ++present;
    if (!element.is_undefined()) items.push_back(agent.heap, element);
  }
  TRY(Sorter(agent, args[0]).sort(items.span()));
  items.resize(agent.heap, present, Value::undefined());
  for (Index index = 0; index < self.length(); ++index) {
    const Value element = index < present ? items[index] : Value::empty();
    TRY(InPlace ? result.set(index, element) : result.define(index, element));
  }
  return result.object();
}

constexpr std::array kRows{
    method("sort"_s, 1, sort<true>),
    method("toSorted"_s, 1, sort<false>).since(Change::Es2023Library),
};

}  // namespace

Completion<void> require_comparator(Agent& agent, Value comparator) {
  if (comparator.is_undefined() || is_callable(comparator)) return {};
  return throw_type_error(agent,
                          "The comparison function must be either a function or undefined: " +
                              describe(agent, comparator));
}

const BuiltinTable kArraySortingMethods = kRows;

}  // namespace tickwise
