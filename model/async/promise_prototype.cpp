// https://tc39.es/ecma262/#sec-properties-of-the-promise-prototype-object
#include <array>

#include "model/async/own_handlers.h"
#include "model/async/promise.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"

namespace tickwise {
namespace {

// https://tc39.es/ecma262/#sec-promise.prototype.then
Completion<Value> promise_then(Agent& agent, const Call& call) {
  auto* promise = call.this_value.as_if<Promise>();
  if (promise == nullptr) {
    return throw_incompatible_receiver(agent, "Promise.prototype.then", call.this_value);
  }
  Object* constructor = TRY(species_constructor(agent, promise, kPromiseConstructor));
  const PromiseCapability derived = TRY(new_promise_capability(agent, constructor));
  promise->then(agent, call[0], call[1], derived);
  return derived.promise;
}

// https://tc39.es/ecma262/#sec-promise.prototype.catch
Completion<Value> promise_catch(Agent& agent, const Call& call) {
  return invoke(agent, call.this_value, "then"_s, {Value::undefined(), call[0]});
}

Completion<Value> return_captured(Agent& /*agent*/, const Call& call) { return call.captured(0); }

Completion<Value> throw_captured(Agent& agent, const Call& call) {
  return agent.throw_value(call.captured(0));
}

// Returning a promise from here is why `finally` passes a result on two jobs later than `then`.
template <NativeBody PassOn>
Completion<Value> run_finally(Agent& agent, const Call& call) {
  const Value result = TRY(tickwise::call(agent, call.captured(0), Value::undefined()));
  Object* promise = TRY(promise_resolve(agent, call.captured(1).as_object(), result));
  return invoke(agent, promise, "then"_s, {make_function(agent, PassOn, 0, {call[0]})});
}

// https://tc39.es/ecma262/#sec-promise.prototype.finally
Completion<Value> promise_finally(Agent& agent, const Call& call) {
  if (!call.this_value.is_object()) {
    return throw_type_error(agent, "Promise.prototype.finally called on non-object");
  }
  Object* constructor =
      TRY(species_constructor(agent, call.this_value.as_object(), kPromiseConstructor));
  if (!is_callable(call[0])) return invoke(agent, call.this_value, "then"_s, {call[0], call[0]});
  return invoke(agent, call.this_value, "then"_s,
                {make_function(agent, run_finally<return_captured>, 1, {call[0], constructor}),
                 make_function(agent, run_finally<throw_captured>, 1, {call[0], constructor})});
}

constexpr std::array kProperties{
    intrinsic("constructor"_s, kPromiseConstructor),
    method("then"_s, 2, promise_then),
    method("catch"_s, 1, promise_catch),
    method("finally"_s, 1, promise_finally),
    to_string_tag<"Promise">(),
};

}  // namespace

Object* callback_of_finally(const NativeFunction& function) {
  const NativeBody body = function.body();
  const bool is_finally =
      body == run_finally<return_captured> || body == run_finally<throw_captured>;
  return is_finally ? function.captures[0].as_object() : nullptr;
}

bool ends_finally(const NativeFunction& function) {
  return function.body() == return_captured || function.body() == throw_captured;
}

const Intrinsic kPromisePrototype(kStandard, table_object<kProperties, kObjectPrototype>);

}  // namespace tickwise
