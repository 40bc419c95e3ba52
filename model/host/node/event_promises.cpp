#include "model/host/node/event_promises.h"

#include <array>

#include "model/builtins/support.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/replacements.h"
#include "model/host/web/abort.h"
#include "model/runtime/iteration.h"

namespace tickwise::node {
namespace {

// The listeners for an event, for `error` and for a signal, which come and go together.
class Subscription : public Cell {
 public:
  Subscription(Value source, Value type) : source_(source), type_(type) {}

  Completion<void> start(Agent& agent, Value options, bool once) {
    // Before Node 15 there are no options.
    if (!options.is_undefined() && agent.rules.has(Change::Node15Additions)) {
      if (!options.is_object()) unsupported("options of `events` that are no object");
      signal_ = TRY(web::signal_option(agent, options));
    }
    TRY(throw_if_aborted(agent, signal_));
    if (!source_.is_object()) unsupported("waiting for the events of a primitive");
    event_listener_ = bind_method<&Subscription::event_came>(agent, *this);
    if (is_callable(TRY(get(agent, source_, "on"_s)))) {
      const String* add = once ? "once"_s : "on"_s;
      TRY(invoke_method(agent, source_, add, {type_, event_listener_}));
      if (!same_value(type_, "error"_s)) {
        error_listener_ = bind_method<&Subscription::error_came>(agent, *this);
        TRY(invoke_method(agent, source_, add, {"error"_s, error_listener_}));
      }
    } else {
      target().add_listener(agent, TRY(to_string(agent, type_)), *event_listener_,
                            {.once = once, .resists_stop = once});
    }
    if (signal_ != nullptr) {
      abort_listener_ = bind_method<&Subscription::abort_came>(agent, *this);
      signal_->watch(agent, *abort_listener_);
    }
    return {};
  }

  void trace(Tracer& tracer) override {
    tracer(source_, type_, signal_, event_listener_, error_listener_, abort_listener_);
  }

 protected:
  ~Subscription() = default;
  virtual Completion<void> deliver(Agent& agent, Value arguments) = 0;
  virtual Completion<void> fail(Agent& agent, Value error) = 0;

  Completion<void> stop_event(Agent& agent) const {
    if (is_callable(TRY(get(agent, source_, "removeListener"_s)))) {
      TRY(invoke_method(agent, source_, "removeListener"_s, {type_, event_listener_}));
    } else {
      target().remove_listener(agent, TRY(to_string(agent, type_)), *event_listener_);
    }
    return {};
  }

  Completion<void> stop_others(Agent& agent, bool has_error_listener = true) const {
    if (abort_listener_ != nullptr) signal_->unwatch(agent, *abort_listener_);
    if (has_error_listener && error_listener_ != nullptr) {
      TRY(invoke_method(agent, source_, "removeListener"_s, {"error"_s, error_listener_}));
    }
    return {};
  }

  [[nodiscard]] bool is_aborted() const { return signal_ != nullptr && signal_->is_aborted(); }

 private:
  [[nodiscard]] web::EventTarget& target() const {
    return receiver<web::EventTarget>({.this_value = source_});
  }

  Completion<Value> event_came(Agent& agent, const Call& call) {
    TRY(deliver(agent, make_array(agent, call.arguments)));
    return Value::undefined();
  }

  Completion<Value> error_came(Agent& agent, const Call& call) {
    TRY(fail(agent, call[0]));
    return Value::undefined();
  }

  Completion<Value> abort_came(Agent& agent, const Call& /*call*/) {
    TRY(fail(agent, make_abort_error(agent, *signal_)));
    return Value::undefined();
  }

  Value source_;
  Value type_;
  web::AbortSignal* signal_ = nullptr;
  Object* event_listener_ = nullptr;
  Object* error_listener_ = nullptr;
  Object* abort_listener_ = nullptr;
};

class FirstEvent final : public Subscription {
 public:
  FirstEvent(const Call& call, const PromiseCapability& outcome)
      : Subscription(call[0], call[1]), outcome_(outcome) {}

  void trace(Tracer& tracer) override {
    Subscription::trace(tracer);
    tracer(outcome_);
  }

 private:
  Completion<void> deliver(Agent& agent, Value arguments) override {
    TRY(stop_others(agent));
    return outcome_.resolve(agent, arguments);
  }

  Completion<void> fail(Agent& agent, Value error) override {
    TRY(stop_event(agent));
    TRY(stop_others(agent, is_aborted()));
    return outcome_.reject(agent, error);
  }

  PromiseCapability outcome_;
};

class EventStream final : public Subscription {
 public:
  using Subscription::Subscription;

  Completion<Value> next(Agent& agent, const Call& /*call*/) {
    if (events_.empty() && to_boolean(error_)) {
      return make_rejected_promise(agent, std::exchange(error_, Value::undefined()));
    }
    Promise* promise = make_promise(agent);
    if (!events_.empty()) {
      promise->resolve(agent, make_iterator_result(agent, events_.pop(), false));
    } else if (is_finished_) {
      promise->resolve(agent, make_iterator_result(agent, Value::undefined(), true));
    } else {
      requests_.push(agent.heap, promise);
    }
    return promise;
  }

  Completion<Value> finish(Agent& agent, const Call& /*call*/) {
    if (!std::exchange(is_finished_, true)) {
      TRY(stop_others(agent));
      TRY(stop_event(agent));
    }
    Object* done = make_iterator_result(agent, Value::undefined(), true);
    while (!requests_.empty()) requests_.pop()->resolve(agent, done);
    return TRY(promise_resolve(agent, agent.intrinsic(kPromiseConstructor), done));
  }

  void trace(Tracer& tracer) override {
    Subscription::trace(tracer);
    tracer(events_, requests_, error_, is_finished_);
  }

 private:
  Completion<void> deliver(Agent& agent, Value arguments) override {
    if (requests_.empty()) {
      events_.push(agent.heap, arguments);
    } else {
      requests_.pop()->resolve(agent, make_iterator_result(agent, arguments, false));
    }
    return {};
  }

  Completion<void> fail(Agent& agent, Value error) override {
    if (requests_.empty()) {
      error_ = error;
    } else {
      requests_.pop()->reject(agent, error);
    }
    TRY(finish(agent, {}));
    return {};
  }

  HeapQueue<Value> events_;
  HeapQueue<Promise*> requests_;
  Value error_;
  bool is_finished_ = false;
};

}  // namespace

Completion<Value> events_once(Agent& agent, const Call& call) {
  Promise* first = make_promise(agent);
  auto* subscription = agent.make<FirstEvent>(call, create_resolving_functions(agent, *first));
  if (subscription->start(agent, call[2], true).threw()) {
    return make_rejected_promise(agent, agent.exception());
  }
  if (!node_host(agent).rules().events_once_is_async) return first;
  Promise* outer = make_promise(agent);
  outer->resolve(agent, first);
  return outer;
}

Completion<Value> events_on(Agent& agent, const Call& call) {
  static constexpr std::array kRows{missing("throw").with(kPlain)};
  static constexpr ObjectClass kClass{"EventStream"};
  for (const String* option : {"close"_s, "highWaterMark"_s, "highWatermark"_s}) {
    if (call[2].is_object() && !TRY(get(agent, call[2], option)).is_undefined()) {
      unsupported("the option `" + to_utf8(option) + "` of events.on");
    }
  }
  auto* stream = agent.make<EventStream>(call[0], call[1]);
  TRY(stream->start(agent, call[2], false));
  auto* iterator = agent.make<Object>(agent.intrinsic(kAsyncIteratorPrototype), kClass, kRows);
  iterator->append(agent, "next"_s, bind_method<&EventStream::next>(agent, *stream));
  iterator->append(agent, "return"_s, bind_method<&EventStream::finish>(agent, *stream));
  return iterator;
}

}  // namespace tickwise::node
