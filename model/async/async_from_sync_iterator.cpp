// https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
#include <array>

#include "model/async/async.h"
#include "model/async/promise.h"
#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"

namespace tickwise {
namespace {

struct AsyncFromSyncIterator final : Object {
  static constexpr ObjectClass kClass{"AsyncFromSyncIterator"};

  AsyncFromSyncIterator(Object* prototype, const IteratorRecord& wrapped)
      : Object(prototype, kClass), sync(wrapped) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(sync);
  }

  IteratorRecord sync;
};

// Waits for a step's value. With the await on the step itself, that makes two jobs for each item.
class Unwrap final : public Continuation {
 public:
  Unwrap(Promise& promise, bool done, Object* to_close)
      : promise_(&promise), to_close_(to_close), done_(done) {}

  void settled(Agent& agent, bool fulfilled, Value result) override {
    if (fulfilled) {
      promise_->resolve(agent, make_iterator_result(agent, result, done_));
      return;
    }
    if (to_close_ != nullptr) static_cast<void>(iterator_close(agent, to_close_));
    promise_->reject(agent, result);
  }

  [[nodiscard]] Label label() const override {
    return {"unwrap a sync iterator's value",
            "A plain iterator is wrapped to look like an async one, and the wrapper awaits each "
            "value. With the await of the step itself, that makes two jobs for each item."};
  }
  void trace(Tracer& tracer) override { tracer(promise_, to_close_, done_); }

 private:
  Promise* promise_;
  Object* to_close_;  // if the value is a rejection
  bool done_;
};

// https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation
Completion<void> continue_with(Agent& agent, Value step, Promise& promise, Object* to_close) {
  Object* result = TRY(require_iterator_result(agent, step));
  const bool done = to_boolean(TRY(get(agent, result, "done"_s)));
  const Value value = TRY(get(agent, result, "value"_s));
  if (done || !agent.rules.for_await_closes_on_rejection) to_close = nullptr;
  auto* unwrap = agent.make<Unwrap>(promise, done, to_close);
  if (await(agent, value, *unwrap).threw()) unwrap->settled(agent, false, agent.exception());
  return {};
}

Completion<void> forward(Agent& agent, Resumption how, const IteratorRecord& sync,
                         const Call& request, Promise& promise) {
  Value method = sync.next;
  if (how != Resumption::Next) {
    method =
        TRY(get_method(agent, sync.iterator, how == Resumption::Return ? "return"_s : "throw"_s));
  }
  if (method.is_undefined() && how == Resumption::Return) {
    promise.resolve(agent, make_iterator_result(agent, request[0], true));
    return {};
  }
  if (method.is_undefined() && how == Resumption::Throw) {
    if (!agent.rules.for_await_closes_on_rejection) return agent.throw_value(request[0]);
    TRY(iterator_close(agent, sync.iterator));
    return throw_type_error(agent, "The iterator does not provide a 'throw' method");
  }
  const Value step = TRY(call(agent, method, sync.iterator, request.arguments));
  return continue_with(agent, step, promise, how == Resumption::Return ? nullptr : sync.iterator);
}

template <Resumption How>
Completion<Value> request(Agent& agent, const Call& call) {
  // No program can get hold of these methods, so the receiver needs no check.
  const IteratorRecord& sync = call.this_value.as_if<AsyncFromSyncIterator>()->sync;
  Promise* promise = make_promise(agent);
  if (forward(agent, How, sync, call, *promise).threw()) promise->reject(agent, agent.exception());
  return promise;
}

constexpr std::array kProperties{
    method("next"_s, 1, request<Resumption::Next>),
    method("return"_s, 1, request<Resumption::Return>),
    method("throw"_s, 1, request<Resumption::Throw>),
};

const Intrinsic kPrototype(kStandard, table_object<kProperties, kAsyncIteratorPrototype>);

}  // namespace

Completion<IteratorRecord> get_async_iterator(Agent& agent, Value iterable) {
  const Value method = TRY(get_method(agent, iterable, &symbols::kAsyncIterator));
  if (!method.is_undefined()) return get_iterator_from_method(agent, iterable, method);
  return make_async_from_sync_iterator(agent, TRY(get_iterator(agent, iterable)));
}

IteratorRecord make_async_from_sync_iterator(Agent& agent, const IteratorRecord& sync) {
  auto* iterator = agent.make<AsyncFromSyncIterator>(agent.intrinsic(kPrototype), sync);
  return IteratorRecord{.iterator = iterator, .next = MUST(get(agent, iterator, "next"_s))};
}

}  // namespace tickwise
