// https://tc39.es/ecma262/#sec-promise-constructor
#include <array>

#include "model/async/promise.h"
#include "model/async/promise_combinators.h"
#include "model/async/promise_receiver.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/operations.h"
#include "model/runtime/operators.h"
#include "model/runtime/strings.h"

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
  Promise* promise = make_promise(
      agent, TRY(get_prototype_from_constructor(agent, call.new_target, kPromisePrototype)));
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
  TRY(require_object_receiver(agent, call.this_value, "PromiseResolve"));
  return TRY(promise_resolve(agent, call.this_value.as_object(), call[0]));
}

// https://tc39.es/ecma262/#sec-promise.reject
Completion<Value> reject(Agent& agent, const Call& call) {
  TRY(require_object_receiver(agent, call.this_value, "PromiseReject"));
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

// V8 calls the function with `apply` if there are arguments for it, which words the error its way.
std::string complaint_about_callback(Agent& agent, const Call& call) {
  const Value given = call[0];
  const std::string type = to_utf8(type_of(given));
  const std::string shown = describe(agent, given);
  if (call.arguments.size() > 1) {
    const std::string kind = given.is_nullish() ? shown : (given.is_object() ? "an " : "a ") + type;
    return "Function.prototype.apply was called on " + shown + ", which is " + kind +
           " and not a function";
  }
  if (given.is_string()) return type + " \"" + shown + "\" is not a function";
  const bool is_shown = given.is_null() || given.is_boolean() || given.is_number();
  return type + (is_shown ? " " + shown : "") + " is not a function";
}

Completion<Value> promise_try(Agent& agent, const Call& call) {
  TRY(require_object_receiver(agent, call.this_value, "Promise.try"));
  if (!is_callable(call[0])) {
    const Value error =
        make_error(agent, kTypeErrorPrototype, complaint_about_callback(agent, call));
    return reject(agent, {.this_value = call.this_value, .arguments = {&error, 1}});
  }
  if (agent.rules.try_reuses_native_promise) return try_reusing_promise(agent, call);
  const PromiseCapability capability = TRY(new_promise_capability(agent, call.this_value));
  const Completion<Value> outcome = tickwise::call(agent, call[0], Value(), call.from(1));
  TRY(outcome.threw() ? capability.reject(agent, agent.exception())
                      : capability.resolve(agent, outcome.take()));
  return capability.promise;
}

// https://tc39.es/ecma262/#sec-promise.withResolvers
Completion<Value> with_resolvers(Agent& agent, const Call& call) {
  TRY(require_object_receiver(agent, call.this_value, "Promise.withResolvers"));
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
    method("allSettled"_s, 1, promise_all_settled).since(Change::Es2019Library),
    method("any"_s, 1, promise_any).since(Change::Es2021Library),
    method("resolve"_s, 1, resolve),
    method("withResolvers"_s, 0, with_resolvers).since(Change::Es2024Library),
    method("race"_s, 1, promise_race),
    method("reject"_s, 1, reject),
    method("try"_s, 1, promise_try).since(Change::Es2025Library),
    species_getter(),
};

}  // namespace

const Intrinsic kPromiseConstructor(kStandard, [](Agent& agent) -> Object* {
  return make_constructor(agent, "Promise"_s, 1, construct_promise, kStatics);
});

}  // namespace tickwise
