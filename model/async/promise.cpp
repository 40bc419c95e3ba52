#include "model/async/promise.h"

#include "model/async/jobs.h"
#include "model/async/own_handlers.h"
#include "model/runtime/errors.h"
#include "model/runtime/host_hooks.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"

namespace tickwise {
namespace {

// The resolve function holds the promise until either function of the pair has been called.
Promise* claim_promise(NativeFunction& resolve_function) {
  return std::exchange(resolve_function.captures[0], Value::undefined()).as_if<Promise>();
}

Completion<Value> resolve_function(Agent& agent, const Call& call) {
  if (Promise* promise = claim_promise(*call.callee)) promise->resolve(agent, call[0]);
  return Value::undefined();
}

Completion<Value> reject_function(Agent& agent, const Call& call) {
  if (Promise* promise = claim_promise(*call.captured(0).as_if<NativeFunction>())) {
    promise->reject(agent, call[0]);
  }
  return Value::undefined();
}

// https://tc39.es/ecma262/#sec-getcapabilitiesexecutor-functions
Completion<Value> capabilities_executor(Agent& agent, const Call& call) {
  if (!call.captured(0).is_undefined() || !call.captured(1).is_undefined()) {
    return throw_type_error(
        agent, "Promise executor has already been invoked with non-undefined arguments");
  }
  call.captured(0) = call[0];
  call.captured(1) = call[1];
  return Value::undefined();
}

Object* handler_or_null(Value handler) {
  return is_callable(handler) ? handler.as_object() : nullptr;
}

}  // namespace

bool is_resolve_function(const NativeFunction& function) {
  return function.body() == resolve_function;
}

bool is_reject_function(const NativeFunction& function) {
  return function.body() == reject_function;
}

Completion<void> PromiseCapability::resolve(Agent& agent, Value resolution) const {
  if (resolve_function == nullptr) {
    static_cast<Promise*>(promise)->resolve(agent, resolution);
  } else {
    TRY(call(agent, resolve_function, Value::undefined(), {resolution}));
  }
  return {};
}

Completion<void> PromiseCapability::reject(Agent& agent, Value reason) const {
  if (reject_function == nullptr) {
    static_cast<Promise*>(promise)->reject(agent, reason);
  } else {
    TRY(call(agent, reject_function, Value::undefined(), {reason}));
  }
  return {};
}

void Promise::resolve(Agent& agent, Value resolution) {
  if (!resolution.is_object()) {
    settle(agent, State::Fulfilled, resolution);
    return;
  }
  const Completion<Value> then =
      resolution.as_object() == this
          ? throw_type_error(agent, "Chaining cycle detected for promise #<Promise>")
          : tickwise::get(agent, resolution.as_object(), "then"_s);
  if (then.threw()) {
    reject(agent, agent.exception());
  } else if (tickwise::is_callable(then.take())) {
    // This job, and the reaction that it sets up, are why returning a promise costs two more.
    enqueue_thenable_job(agent, *this, resolution, *then.take().as_object());
  } else {
    settle(agent, State::Fulfilled, resolution);
  }
}

void Promise::reject(Agent& agent, Value reason) {
  settle(agent, State::Rejected, reason);
  if (!is_handled_) agent.host().rejected_without_handler(agent, *this);
}

// https://tc39.es/ecma262/#sec-triggerpromisereactions
void Promise::settle(Agent& agent, State state, Value result) {
  state_ = state;
  result_ = result;
  last_reaction_ = nullptr;
  while (Reaction* reaction = first_reaction_) {
    first_reaction_ = std::exchange(reaction->next, nullptr);
    enqueue_reaction_job(agent, *reaction, state == State::Fulfilled, result);
  }
}

void Promise::then(Agent& agent, Value on_fulfilled, Value on_rejected,
                   const PromiseCapability& derived) {
  auto* reaction = agent.make<Reaction>();
  reaction->on_fulfilled = handler_or_null(on_fulfilled);
  reaction->on_rejected = handler_or_null(on_rejected);
  reaction->derived = derived;
  add(agent, *reaction);
}

void Promise::then(Agent& agent, Continuation& continuation) {
  auto* reaction = agent.make<Reaction>();
  reaction->continuation = &continuation;
  add(agent, *reaction);
}

void Promise::add(Agent& agent, Reaction& reaction) {
  reaction.offset = agent.source_offset;
  reaction.context = agent.realm->job_context;
  if (Observer* observer = agent.recorder.observer()) [[unlikely]] {
    observer->subscribed(reaction, state_ == State::Pending);
  }
  if (state_ == State::Pending) {
    (last_reaction_ != nullptr ? last_reaction_->next : first_reaction_) = &reaction;
    last_reaction_ = &reaction;
  } else {
    if (state_ == State::Rejected && !is_handled_) {
      agent.host().handled_after_rejection(agent, *this);
    }
    enqueue_reaction_job(agent, reaction, state_ == State::Fulfilled, result_);
  }
  is_handled_ = true;
}

void Promise::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer(result_, first_reaction_, state_, is_handled_, context, host_mark);
}

Promise* make_promise(Agent& agent, Object* prototype) {
  auto* promise =
      agent.make<Promise>(prototype != nullptr ? prototype : agent.intrinsic(kPromisePrototype));
  if (!agent.rules.has(Change::ContextFrames)) promise->context = agent.realm->job_context;
  return promise;
}

Promise* make_rejected_promise(Agent& agent, Value reason) {
  Promise* promise = make_promise(agent);
  promise->reject(agent, reason);
  return promise;
}

PromiseCapability create_resolving_functions(Agent& agent, Promise& promise) {
  NativeFunction* resolve = make_function(agent, resolve_function, 1, {&promise});
  return {.promise = &promise,
          .resolve_function = resolve,
          .reject_function = make_function(agent, reject_function, 1, {resolve})};
}

Completion<PromiseCapability> new_promise_capability(Agent& agent, Value constructor) {
  if (constructor.is_object() && constructor.as_object() == agent.intrinsic(kPromiseConstructor)) {
    return PromiseCapability{.promise = make_promise(agent)};
  }
  NativeFunction* executor = make_function(agent, capabilities_executor, 2, {Value(), Value()});
  const Value argument = executor;
  const Value promise = TRY(construct(agent, constructor, {&argument, 1}));
  if (!is_callable(executor->captures[0]) || !is_callable(executor->captures[1])) {
    return throw_type_error(agent, "Promise resolve or reject function is not callable");
  }
  return PromiseCapability{.promise = promise.as_object(),
                           .resolve_function = executor->captures[0].as_object(),
                           .reject_function = executor->captures[1].as_object()};
}

Completion<PromiseCapability> new_promise_capability_with_functions(Agent& agent,
                                                                    Value constructor) {
  const PromiseCapability capability = TRY(new_promise_capability(agent, constructor));
  if (capability.resolve_function != nullptr) return capability;
  return create_resolving_functions(agent, *static_cast<Promise*>(capability.promise));
}

Completion<Object*> promise_resolve(Agent& agent, Object* constructor, Value value) {
  // Reusing the promise is why awaiting a native one takes one job, not three.
  if (auto* promise = value.as_if<Promise>()) {
    if (same_value(TRY(get(agent, promise, "constructor"_s)), constructor)) return promise;
  }
  const PromiseCapability capability = TRY(new_promise_capability(agent, constructor));
  TRY(capability.resolve(agent, value));
  return capability.promise;
}

Completion<void> await(Agent& agent, Value value, Continuation& continuation) {
  Promise* promise = nullptr;
  if (agent.rules.await_reuses_native_promise && value.is_object()) {
    promise = static_cast<Promise*>(
        TRY(promise_resolve(agent, agent.intrinsic(kPromiseConstructor), value)));
  } else {
    promise = make_promise(agent);
    promise->resolve(agent, value);
  }
  promise->then(agent, continuation);
  return {};
}

}  // namespace tickwise
