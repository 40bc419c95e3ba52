// Making and consuming iterators.
#pragma once

#include "model/builtins/support.h"
#include "model/runtime/iteration.h"

namespace tickwise {

enum class IterationKind : std::uint8_t { Keys, Values, Entries };

// `map`, `take`, `toArray` and the other methods that all iterators inherit.
extern const BuiltinTable kIteratorHelpers;

// The key, the value or `[key, value]`.
Value iteration_item(Agent& agent, IterationKind kind, Value key, Value value);

// The `next` method for a class with `Completion<Value> step(Agent&)`, which is empty at the end.
template <typename Iterator>
Completion<Value> iterator_next(Agent& agent, const Call& args) {
  Iterator* iterator = TRY(this_object<Iterator>(agent, args));
  const Value item = TRY(iterator->step(agent));
  return make_iterator_result(agent, item.is_empty() ? Value::undefined() : item, item.is_empty());
}

template <typename Iterator, AsciiLiteral Tag>
inline constexpr std::array kIteratorRows{method("next"_s, 0, iterator_next<Iterator>),
                                          to_string_tag<Tag>()};

// https://tc39.es/ecma262/#sec-add-entries-from-iterable
template <typename Visit>
Completion<void> for_each_entry(Agent& agent, Value iterable, Visit visit) {
  return for_each_item(agent, iterable, [&](Value entry) -> Completion<void> {
    if (!entry.is_object()) {
      return throw_type_error(
          agent, "Iterator value " + describe(agent, entry) + " is not an entry object");
    }
    const Value key = TRY(get(agent, entry, PropertyKey::index(0)));
    return visit(key, TRY(get(agent, entry, PropertyKey::index(1))));
  });
}

// https://tc39.es/ecma262/#sec-groupby
template <typename Visit>
Completion<void> for_each_grouped(Agent& agent, const Call& args, Visit visit) {
  const Value classify = TRY(require_callable(agent, args[1]));
  Index index = 0;
  return for_each_item(agent, args[0], [&](Value item) -> Completion<void> {
    const Value group = TRY(call(agent, classify, Value(), {item, index_value(index++)}));
    return visit(group, item);
  });
}

}  // namespace tickwise
