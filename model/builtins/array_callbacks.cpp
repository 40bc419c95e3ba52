// The methods of Array.prototype that call a function for each element.
#include "model/builtins/array_like.h"
#include "model/builtins/proxy.h"
#include "model/builtins/typed_array.h"

namespace tickwise {
namespace {

enum class Direction : std::uint8_t { Forward, Backward };

// A method's receiver and its callback.
struct Walk {
  ArrayLike items;
  Value callback;
  Value receiver;

  static Completion<Walk> begin(Agent& agent, const Call& args, const ArrayLike& items) {
    return Walk{items, TRY(require_callable(agent, args[0])), args[1]};
  }

  [[nodiscard]] Index nth(Index count, Direction direction) const {
    return direction == Direction::Forward ? count : items.length() - 1 - count;
  }

  Completion<Value> ask(Agent& agent, Value element, Index index) const {
    return call(agent, callback, receiver, {element, index_value(index), items.object()});
  }

  // Passes each element that is no hole, its index and the callback's answer to `visit`.
  template <typename Visit>
  Completion<void> for_each(Agent& agent, Visit visit) const {
    for (Index index = 0; index < items.length(); ++index) {
      const Value element = TRY(items.visit(index));
      if (element.is_empty()) continue;
      const Value answer = TRY(ask(agent, element, index));
      TRY(visit(element, index, answer));
    }
    return {};
  }
};

Completion<Value> for_each(Agent& agent, const Call& args, const ArrayLike& self) {
  const Walk walk = TRY(Walk::begin(agent, args, self));
  TRY(walk.for_each(agent, [](Value, Index, Value) { return Completion<void>(); }));
  return Value::undefined();
}

Completion<Value> map(Agent& agent, const Call& args, const ArrayLike& self) {
  const Walk walk = TRY(Walk::begin(agent, args, self));
  const ArrayLike result = TRY(walk.items.create_like(walk.items.length()));
  TRY(walk.for_each(
      agent, [&](Value, Index index, Value answer) { return result.define(index, answer); }));
  return result.object();
}

Completion<Value> filter(Agent& agent, const Call& args, const ArrayLike& self) {
  const Walk walk = TRY(Walk::begin(agent, args, self));
  const ArrayLike result = TRY(walk.items.create_like(0));
  Index count = 0;
  TRY(walk.for_each(agent, [&](Value element, Index, Value answer) {
    return to_boolean(answer) ? result.define(count++, element) : Completion<void>();
  }));
  return result.object();
}

// A typed array cannot grow, so its like is made last.
Completion<Value> filter_typed(Agent& agent, const Call& args, const ArrayLike& self) {
  const Walk walk = TRY(Walk::begin(agent, args, self));
  HeapVector<Value> kept;
  TRY(walk.for_each(agent, [&](Value element, Index, Value answer) {
    if (to_boolean(answer)) kept.push_back(agent.heap, element);
    return Completion<void>();
  }));
  const ArrayLike result = TRY(self.create_like(kept.size()));
  Index count = 0;
  for (const Value element : kept) TRY(result.define(count++, element));
  return result.object();
}

// `some` stops at the first true answer, and `every` at the first false one.
template <bool Decisive>
Completion<Value> quantify(Agent& agent, const Call& args, const ArrayLike& self) {
  const Walk walk = TRY(Walk::begin(agent, args, self));
  for (Index index = 0; index < walk.items.length(); ++index) {
    const Value element = TRY(walk.items.visit(index));
    if (!element.is_empty() && to_boolean(TRY(walk.ask(agent, element, index))) == Decisive) {
      return Value::boolean(Decisive);
    }
  }
  return Value::boolean(!Decisive);
}

enum class Wanted : std::uint8_t { Element, Position };

template <Direction Way, Wanted What>
Completion<Value> find(Agent& agent, const Call& args, const ArrayLike& self) {
  const Walk walk = TRY(Walk::begin(agent, args, self));
  for (Index count = 0; count < walk.items.length(); ++count) {
    const Index index = walk.nth(count, Way);
    const Value element = TRY(walk.items.get(index));
    if (to_boolean(TRY(walk.ask(agent, element, index)))) {
      return What == Wanted::Element ? element : index_value(index);
    }
  }
  return What == Wanted::Element ? Value::undefined() : index_value(-1);
}

template <Direction Way>
Completion<Value> reduce(Agent& agent, const Call& args, const ArrayLike& self) {
  const Walk walk = TRY(Walk::begin(agent, args, self));
  Value total = args.arguments.size() > 1 ? args[1] : Value::empty();
  for (Index count = 0; count < walk.items.length(); ++count) {
    const Index index = walk.nth(count, Way);
    const Value element = TRY(walk.items.visit(index));
    if (element.is_empty()) continue;
    total = total.is_empty() ? element
                             : TRY(call(agent, walk.callback, Value::undefined(),
                                        {total, element, index_value(index), walk.items.object()}));
  }
  if (!total.is_empty()) return total;
  return throw_type_error(agent, "Reduce of empty array with no initial value");
}

// https://tc39.es/ecma262/#sec-flattenintoarray
struct Flattener {
  ArrayLike target;
  Index count = 0;

  Completion<void> add(Agent& agent, Value item, double depth) {
    if (depth <= 0 || !TRY(is_array(agent, item))) return target.define(count++, item);
    return add_all(agent, TRY(ArrayLike::of(agent, item)), depth - 1);
  }

  Completion<void> add_all(Agent& agent, const ArrayLike& items, double depth) {
    TRY(agent.check_native_stack());
    for (Index index = 0; index < items.length(); ++index) {
      const Value element = TRY(items.find(index));
      if (!element.is_empty()) TRY(add(agent, element, depth));
    }
    return {};
  }
};

Completion<Value> flat(Agent& agent, const Call& args) {
  const ArrayLike self = TRY(ArrayLike::of_this(agent, args));
  const double depth = args[0].is_undefined() ? 1 : TRY(to_integer_or_infinity(agent, args[0]));
  Flattener flattener{TRY(self.create_like(0))};
  TRY(flattener.add_all(agent, self, depth));
  return flattener.target.object();
}

Completion<Value> flat_map(Agent& agent, const Call& args, const ArrayLike& self) {
  const Walk walk = TRY(Walk::begin(agent, args, self));
  Flattener flattener{TRY(walk.items.create_like(0))};
  TRY(walk.for_each(agent,
                    [&](Value, Index, Value answer) { return flattener.add(agent, answer, 1); }));
  return flattener.target.object();
}

template <ArrayAlgorithm Algorithm, bool IsTyped>
constexpr Builtin row(const String* name) {
  return method(name, 1, IsTyped ? on_typed_array<Algorithm> : on_array<Algorithm>);
}

template <bool IsTyped>
constexpr std::array kCommonRows{
    row<for_each, IsTyped>("forEach"_s),
    row<map, IsTyped>("map"_s),
    row<(IsTyped ? filter_typed : filter), IsTyped>("filter"_s),
    row<quantify<false>, IsTyped>("every"_s),
    row<quantify<true>, IsTyped>("some"_s),
    row<find<Direction::Forward, Wanted::Element>, IsTyped>("find"_s),
    row<find<Direction::Forward, Wanted::Position>, IsTyped>("findIndex"_s),
    row<find<Direction::Backward, Wanted::Element>, IsTyped>("findLast"_s).since(Change::FindLast),
    row<find<Direction::Backward, Wanted::Position>, IsTyped>("findLastIndex"_s)
        .since(Change::FindLast),
    row<reduce<Direction::Forward>, IsTyped>("reduce"_s),
    row<reduce<Direction::Backward>, IsTyped>("reduceRight"_s),
};
constexpr BuiltinTable kCommon = kCommonRows<false>;

constexpr std::array kRows{
    include(kCommon),
    method("flat"_s, 0, flat).since(Change::Es2019Library),
    method("flatMap"_s, 1, on_array<flat_map>).since(Change::Es2019Library),
};

}  // namespace

const BuiltinTable kArrayCallbackMethods = kRows;
const BuiltinTable kTypedArrayCallbackMethods = kCommonRows<true>;

}  // namespace tickwise
