// https://tc39.es/ecma262/#sec-promise.all and its three siblings, which differ only in what they
// do with each input's result.
#include "model/async/promise_combinators.h"

#include <algorithm>
#include <typeinfo>
#include <utility>

#include "model/async/promise.h"
#include "model/async/promise_receiver.h"
#include "model/runtime/array.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/iteration.h"
#include "model/runtime/operations.h"

namespace tickwise {
namespace {

enum class Combinator : std::uint8_t { All, AllSettled, Any, Race };

bool collects(Combinator combinator, bool fulfilled) {
  return combinator == Combinator::AllSettled ||
         combinator == (fulfilled ? Combinator::All : Combinator::Any);
}

struct Collection final : Cell {
  Collection(Combinator which, const PromiseCapability& result)
      : capability(result), combinator(which) {}
  void trace(Tracer& tracer) override { tracer(capability, results, remaining, combinator); }

  Value aggregate_error(Agent& agent) const {
    ErrorObject* error = make_error(agent, kAggregateErrorPrototype, "All promises were rejected");
    error->put(agent, "errors"_s, make_array(agent, results.span()), kHidden);
    return error;
  }

  Completion<Value> finish(Agent& agent) const {
    if (combinator == Combinator::Any) {
      return call(agent, capability.reject_function, Value(), {aggregate_error(agent)});
    }
    return call(agent, capability.resolve_function, Value(), {make_array(agent, results.span())});
  }

  PromiseCapability capability;
  HeapVector<Value> results;    // empty where the input has yet to settle
  std::uint32_t remaining = 1;  // the iteration itself counts as one
  Combinator combinator;
};

// While all results are the same it does not matter which input gave which, so each takes the first
// free place.
Value& place_of_an_equal(Collection& collection, Value result) {
  Value* place =
      std::ranges::partition_point(collection.results, [](Value each) { return !each.is_empty(); });
  const bool is_first = place == collection.results.begin();
  if (collection.combinator == Combinator::AllSettled || result.is_tracked() ||
      (!is_first && !same_value(result, collection.results[0]))) {
    throw ResultsDiffer{};
  }
  return *place;
}

// https://tc39.es/ecma262/#sec-promise.all-resolve-element-functions
template <bool Fulfilled>
Completion<Value> collect_result(Agent& agent, const Call& call) {
  Collection& collection = *call.captured(0).as_internal<Collection>();
  const Value index = std::exchange(call.captured(1), Value::undefined());
  if (index.is_undefined()) return Value::undefined();
  Value& slot = agent.forgets.places_of_results
                    ? place_of_an_equal(collection, call[0])
                    : collection.results[static_cast<std::size_t>(index.as_number())];
  if (!slot.is_empty()) return Value::undefined();
  slot = call[0];
  if (collection.combinator == Combinator::AllSettled) {
    Object* outcome = make_object(agent);
    outcome->append(agent, "status"_s, Fulfilled ? "fulfilled"_s : "rejected"_s);
    outcome->append(agent, Fulfilled ? "value"_s : "reason"_s, call[0]);
    slot = outcome;
  }
  return --collection.remaining == 0 ? collection.finish(agent) : Value::undefined();
}

template <bool Fulfilled>
Value handler_for_last_input(Agent& agent, Collection& collection) {
  if (!collects(collection.combinator, Fulfilled)) {
    return Fulfilled ? collection.capability.resolve_function
                     : collection.capability.reject_function;
  }
  const std::uint32_t index = agent.forgets.places_of_results ? 0 : collection.results.size() - 1;
  return make_function(agent, collect_result<Fulfilled>, 1,
                       {Value::internal(&collection), Value::number(index)});
}

Completion<void> subscribe(Agent& agent, Collection& collection, Value constructor, Value inputs) {
  const Value resolve = TRY(get(agent, constructor, "resolve"_s));
  if (!is_callable(resolve)) return throw_type_error(agent, "resolve is not a function");
  TRY(for_each_item(agent, inputs, [&](Value input) -> Completion<void> {
    collection.results.push_back(agent.heap, Value::empty());
    const Value promise = TRY(call(agent, resolve, constructor, {input}));
    ++collection.remaining;
    TRY(invoke(agent, promise, "then"_s,
               {handler_for_last_input<true>(agent, collection),
                handler_for_last_input<false>(agent, collection)}));
    return {};
  }));
  if (collection.combinator == Combinator::Race || --collection.remaining != 0) return {};
  if (collection.combinator == Combinator::Any) {
    return agent.throw_value(collection.aggregate_error(agent));
  }
  TRY(collection.finish(agent));
  return {};
}

Completion<Value> combine(Agent& agent, const Call& call, Combinator combinator) {
  const PromiseCapability capability =
      TRY(new_promise_capability_with_functions(agent, call.this_value));
  auto* collection = agent.make<Collection>(combinator, capability);
  if (subscribe(agent, *collection, call.this_value, call[0]).threw()) {
    TRY(capability.reject(agent, agent.exception()));
  }
  return capability.promise;
}

}  // namespace

std::optional<Join> as_join(Cell& cell) {
  if (typeid(cell) != typeid(Collection)) return std::nullopt;
  const auto& collection = static_cast<Collection&>(cell);
  return Join{.promise = collection.capability.promise, .results = collection.results.span()};
}

Completion<Value> promise_all(Agent& agent, const Call& call) {
  TRY(require_object_receiver(agent, call.this_value, "Promise.all"));
  return combine(agent, call, Combinator::All);
}

Completion<Value> promise_all_settled(Agent& agent, const Call& call) {
  TRY(require_object_receiver(agent, call.this_value, "Promise.allSettled"));
  return combine(agent, call, Combinator::AllSettled);
}

Completion<Value> promise_any(Agent& agent, const Call& call) {
  TRY(require_object_receiver(agent, call.this_value, "Promise.any"));
  return combine(agent, call, Combinator::Any);
}

Completion<Value> promise_race(Agent& agent, const Call& call) {
  TRY(require_object_receiver(agent, call.this_value, "Promise.race"));
  return combine(agent, call, Combinator::Race);
}

}  // namespace tickwise
