// https://tc39.es/ecma262/#sec-asyncgenerator-objects
#include <array>

#include "model/async/async.h"
#include "model/async/async_function.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"

namespace tickwise {
namespace {

// https://tc39.es/ecma262/#sec-asyncgeneratorrequest-records
struct Request {
  void trace(Tracer& tracer) { tracer(how, value, promise); }

  Resumption how = Resumption::Next;
  Value value;
  Promise* promise = nullptr;
};

// DEVIATION: if the value given to `return` throws as it is awaited, older V8 lets the exception
// out, and the queue stays busy for ever.
bool lets_broken_promise_out(const Agent& agent) {
  return !agent.rules.generator_return_catches_broken_promise &&
         agent.rules.await_reuses_native_promise;
}

// Serves a generator's requests in order. The first in the queue is the one being worked on.
class RequestQueue final : public Continuation {
 public:
  explicit RequestQueue(Coroutine& body) : body_(&body) {}

  // https://tc39.es/ecma262/#sec-asyncgeneratorenqueue
  Completion<void> enqueue(Agent& agent, const Request& request) {
    requests_.push(agent.heap, request);
    return is_busy_ ? Completion<void>() : serve(agent);
  }

  void settled(Agent& agent, bool fulfilled, Value result) override {
    if (body_ == nullptr) {
      complete_step(agent, fulfilled, result, true);
    } else if (!advance(agent, resumption_after(fulfilled), result)) {
      return;
    }
    static_cast<void>(serve(agent));
  }

  [[nodiscard]] bool resumes_program() const override { return body_ != nullptr; }
  [[nodiscard]] Label label() const override {
    return {"async generator's return",
            "An async generator awaits the value given to `return` before it answers, even when "
            "its body has ended or never began."};
  }
  void trace(Tracer& tracer) override { tracer(body_, requests_, has_started_, is_busy_); }

 private:
  // https://tc39.es/ecma262/#sec-asyncgeneratordrainqueue, and AsyncGeneratorResume
  Completion<void> serve(Agent& agent) {
    is_busy_ = true;
    while (!requests_.empty()) {
      const Request request = requests_.front();
      if (!has_started_ && request.how != Resumption::Next) body_ = nullptr;
      has_started_ = true;
      if (body_ != nullptr && request.how == Resumption::Return && lets_broken_promise_out(agent)) {
        Completion<Suspension> outcome = body_->resume(agent, request.how, request.value);
        if (!outcome.threw() && outcome.take().kind == Suspension::Kind::Await)
          return await(agent, outcome.take().value, *this);
        answer(agent, outcome);
      } else if (body_ != nullptr) {
        if (!advance(agent, request.how, request.value)) return {};
      } else if (request.how == Resumption::Return) {
        // https://tc39.es/ecma262/#sec-asyncgeneratorawaitreturn
        if (!await(agent, request.value, *this).threw()) return {};
        if (lets_broken_promise_out(agent)) return Thrown{};
        complete_step(agent, false, agent.exception(), true);
      } else {
        const bool is_next = request.how == Resumption::Next;
        complete_step(agent, is_next, is_next ? Value::undefined() : request.value, true);
      }
    }
    is_busy_ = false;
    return {};
  }

  // Runs the body. False if it now awaits, so that no further request can be served.
  bool advance(Agent& agent, Resumption how, Value value) {
    auto outcome = resume_until_awaiting(agent, *body_, how, value, *this);
    if (!outcome.threw() && !outcome.take()) return false;
    answer(agent, outcome.threw() ? Completion<Suspension>(Thrown{}) : *outcome.take());
    return true;
  }

  // The body has yielded, returned or thrown.
  void answer(Agent& agent, Completion<Suspension> outcome) {
    if (outcome.threw()) {
      body_ = nullptr;
      complete_step(agent, false, agent.exception(), true);
      return;
    }
    const Suspension suspension = outcome.take();
    if (suspension.kind == Suspension::Kind::Return) body_ = nullptr;
    // DEVIATION: V8 7 runs off the end without an answer, and serves the same request again.
    if (!suspension.value.is_empty())
      complete_step(agent, true, suspension.value, body_ == nullptr);
  }

  // https://tc39.es/ecma262/#sec-asyncgeneratorcompletestep
  void complete_step(Agent& agent, bool fulfilled, Value value, bool done) {
    Promise* promise = requests_.pop().promise;
    if (fulfilled) {
      promise->resolve(agent, make_iterator_result(agent, value, done));
    } else {
      promise->reject(agent, value);
    }
  }

  Coroutine* body_;  // null once it has ended
  HeapQueue<Request> requests_;
  bool has_started_ = false;
  bool is_busy_ = false;
};

struct AsyncGenerator final : Object {
  static constexpr ObjectClass kClass{"AsyncGenerator"};

  AsyncGenerator(Object* prototype, RequestQueue* requests)
      : Object(prototype, kClass), queue(requests) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(queue);
  }

  RequestQueue* queue;
};

template <Resumption How>
Completion<Value> request(Agent& agent, const Call& call) {
  auto* generator = call.this_value.as_if<AsyncGenerator>();
  if (generator == nullptr) {
    constexpr std::array<std::string_view, 3> kMethods{"next", "throw", "return"};  // by Resumption
    const std::string name =
        "[AsyncGenerator].prototype." + std::string(kMethods.at(static_cast<std::size_t>(How)));
    static_cast<void>(throw_incompatible_receiver(agent, name, call.this_value));
    return make_rejected_promise(agent, agent.exception());
  }
  Promise* promise = make_promise(agent);
  TRY(generator->queue->enqueue(agent, {.how = How, .value = call[0], .promise = promise}));
  return promise;
}

constexpr std::array kGeneratorProperties{
    intrinsic("constructor"_s, kAsyncGeneratorFunctionPrototype).with(kConfigurable),
    method("next"_s, 1, request<Resumption::Next>),
    method("return"_s, 1, request<Resumption::Return>),
    method("throw"_s, 1, request<Resumption::Throw>),
    to_string_tag<"AsyncGenerator">(),
};

// A promise for what its `return` gives, or null if it has none.
Completion<Object*> begin_closing(Agent& agent, Value iterator) {
  const Value method = TRY(get_method(agent, iterator, "return"_s));
  if (method.is_undefined()) return nullptr;
  return promise_resolve(agent, agent.intrinsic(kPromiseConstructor),
                         TRY(call(agent, method, iterator)));
}

// https://tc39.es/proposal-explicit-resource-management/#sec-%asynciteratorprototype%-@@asyncDispose
Completion<Value> dispose(Agent& agent, const Call& call) {
  Completion<Object*> closing = begin_closing(agent, call.this_value);
  if (closing.threw()) return make_rejected_promise(agent, agent.exception());
  Promise* promise = make_promise(agent);
  if (auto* closed = static_cast<Promise*>(closing.take())) {
    const NativeBody drop = [](Agent&, const Call&) -> Completion<Value> { return Value(); };
    closed->then(agent, make_function(agent, drop, 1), Value::undefined(), {.promise = promise});
  } else {
    promise->resolve(agent, Value::undefined());
  }
  return promise;
}

// https://tc39.es/ecma262/#sec-asynciteratorprototype
constexpr std::array kIteratorProperties{
    method(&symbols::kAsyncIterator, 0,
           [](Agent&, const Call& call) -> Completion<Value> { return call.this_value; }),
    method(&symbols::kAsyncDispose, 0, dispose).since(Change::Es2025Library),
};

}  // namespace

const Intrinsic kAsyncIteratorPrototype(kStandard,
                                        table_object<kIteratorProperties, kObjectPrototype>);
const Intrinsic kAsyncGeneratorPrototype(
    kStandard, table_object<kGeneratorProperties, kAsyncIteratorPrototype>);

Object* make_async_generator(Agent& agent, Object* prototype, Coroutine& body) {
  return agent.make<AsyncGenerator>(prototype, agent.make<RequestQueue>(body));
}

}  // namespace tickwise
