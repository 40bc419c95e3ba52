// https://tc39.es/ecma262/#sec-promise-constructor
#include <array>

#include "model/async/promise.h"
#include "model/async/promise_combinators.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/operations.h"

namespace tickwise {
namespace {

// https://tc39.es/ecma262/#sec-promise-executor
Completion<Value> construct_promise(Agent& agent, const Call& call) {
  if (call.new_target == nullptr) {
    return throw_type_error(agent, "Promise constructor cannot be invoked without 'new'");
  }
  if (!is_callable(call[0])) {
    return throw_type_error(agent,
                            "Promise resolver " + describe(agent, call[0]) + " is not a function");
  }
  auto* promise = agent.make<Promise>(
      TRY(get_prototype_from_constructor(agent, call.new_target, kPromisePrototype)));
  const PromiseCapability functions = create_resolving_functions(agent, *promise);
  if (tickwise::call(agent, call[0], Value::undefined(),
                     {functions.resolve_function, functions.reject_function})
          .threw()) {
    TRY(functions.reject(agent, agent.exception()));
  }
  return promise;
}

// https://tc39.es/ecma262/#sec-promise.resolve
Completion<Value> resolve(Agent& agent, const Call& call) {
  if (!call.this_value.is_object()) {
    return throw_type_error(agent, "PromiseResolve called on non-object");
  }
  return TRY(promise_resolve(agent, call.this_value.as_object(), call[0]));
}

// https://tc39.es/ecma262/#sec-promise.reject
Completion<Value> reject(Agent& agent, const Call& call) {
  const PromiseCapability capability = TRY(new_promise_capability(agent, call.this_value));
  TRY(capability.reject(agent, call[0]));
  return capability.promise;
}

// https://tc39.es/ecma262/#sec-promise.try
Completion<Value> try_reusing_promise(Agent& agent, const Call& call) {
  const Completion<Value> outcome = tickwise::call(agent, call[0], Value(), call.from(1));
  if (!outcome.threw())
    return TRY(promise_resolve(agent, call.this_value.as_object(), outcome.take()));
  const Value error = agent.exception();
  const PromiseCapability capability = TRY(new_promise_capability(agent, call.this_value));
  TRY(capability.reject(agent, error));
  return capability.promise;
}

Completion<Value> promise_try(Agent& agent, const Call& call) {
  if (agent.rules.try_reuses_native_promise && call.this_value.is_object())
    return try_reusing_promise(agent, call);
  const PromiseCapability capability = TRY(new_promise_capability(agent, call.this_value));
  const Completion<Value> outcome = tickwise::call(agent, call[0], Value(), call.from(1));
  TRY(outcome.threw() ? capability.reject(agent, agent.exception())
                      : capability.resolve(agent, outcome.take()));
  return capability.promise;
}

// https://tc39.es/ecma262/#sec-promise.withResolvers
Completion<Value> with_resolvers(Agent& agent, const Call& call) {
  const PromiseCapability capability =
      TRY(new_promise_capability_with_functions(agent, call.this_value));
  Object* result = make_object(agent);
  result->append(agent, "promise"_s, capability.promise);
  result->append(agent, "resolve"_s, capability.resolve_function);
  result->append(agent, "reject"_s, capability.reject_function);
  return result;
}

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kPromisePrototype),
    method("all"_s, 1, promise_all),
    method("allSettled"_s, 1, promise_all_settled).since_v8(7),
    method("any"_s, 1, promise_any).since_v8(8),
    method("resolve"_s, 1, resolve),
    method("withResolvers"_s, 0, with_resolvers).since_v8(12),
    method("race"_s, 1, promise_race),
    method("reject"_s, 1, reject),
    method("try"_s, 1, promise_try).since_v8(13),
    species_getter(),
};

}  // namespace

const Intrinsic kPromiseConstructor(kStandard, [](Agent& agent) -> Object* {
  return make_constructor(agent, "Promise"_s, 1, construct_promise, kStatics);
});

}  // namespace tickwise
