#include "model/host/web/abort.h"

#include <array>
#include <vector>

#include "model/builtins/support.h"
#include "model/host/bound_method.h"
#include "model/host/web/dom_exception.h"
#include "model/host/web/event.h"
#include "model/host/web/web_host.h"
#include "model/runtime/iteration.h"

namespace tickwise::web {
namespace {

struct AbortController final : Object {
  static constexpr ObjectClass kClass{"AbortController"};

  AbortController(Object* prototype, AbortSignal& own) : Object(prototype, kClass), signal(&own) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(signal);
  }

  AbortSignal* signal;
};

AbortSignal& make_signal(Agent& agent) {
  return *agent.make<AbortSignal>(agent.intrinsic(kAbortSignalPrototype));
}

Completion<Value> make_aborted_signal(Agent& agent, const Call& call) {
  AbortSignal& signal = make_signal(agent);
  signal.abort(agent, call[0]);
  return &signal;
}

Completion<Value> time_out(Agent& agent, const Call& call) {
  call.captured(0).as_if<AbortSignal>()->abort(
      agent,
      make_dom_exception(agent, "TimeoutError"_s, "The operation was aborted due to timeout"_s));
  return Value::undefined();
}

Completion<Value> make_timed_signal(Agent& agent, const Call& call) {
  if (!call[0].is_number() || call[0].as_number() != to_uint32(call[0].as_number())) {
    unsupported("AbortSignal.timeout of anything but a whole number of milliseconds");
  }
  AbortSignal& signal = make_signal(agent);
  web_host(agent).start_signal_timer(agent, *make_function(agent, time_out, 0, {&signal}),
                                     to_uint32(call[0].as_number()));
  return &signal;
}

Completion<Value> make_dependent_signal(Agent& agent, const Call& call) {
  return make_signal(agent).follow(agent, call[0]);
}

Completion<Value> construct_signal(Agent& /*agent*/, const Call& /*call*/) {
  unsupported("calling AbortSignal");
}

extern const Intrinsic kControllerPrototype;

Completion<Value> construct_controller(Agent& agent, const Call& call) {
  Object* prototype = TRY(prototype_for_instance(agent, call, kControllerPrototype));
  return agent.make<AbortController>(prototype, make_signal(agent));
}

Completion<Value> signal_of_controller(Agent& /*agent*/, const Call& call) {
  return receiver<AbortController>(call).signal;
}

Completion<Value> abort_controller(Agent& agent, const Call& call) {
  receiver<AbortController>(call).signal->abort(agent, call[0]);
  return Value::undefined();
}

constexpr std::array kSignalRows{
    intrinsic("constructor"_s, kAbortSignalConstructor),
    accessor("aborted"_s, is_signal_aborted).with(kEnumerable | kConfigurable),
    accessor("reason"_s, signal_reason),
    method("throwIfAborted"_s, 0, throw_if_aborted).replaceable(),
    event_handler<"abort">("onabort"_s),
    to_string_tag<"AbortSignal">(),
};
constexpr std::array kSignalStatics{
    function_basics(),
    prototype_is(kAbortSignalPrototype),
    method("abort"_s, 0, make_aborted_signal).replaceable(),
    method("timeout"_s, 1, make_timed_signal).replaceable(),
    method("any"_s, 1, make_dependent_signal).since(Change::Node22Additions).replaceable(),
    missing("any"),  // before that, Node aborts the dependent signals in another order
};

constexpr std::array kControllerRows{
    intrinsic("constructor"_s, kAbortControllerConstructor).replaceable(),
    accessor("signal"_s, signal_of_controller).with(kEnumerable | kConfigurable),
    method("abort"_s, 0, abort_controller).with(kPlain).replaceable(),
    to_string_tag<"AbortController">(),
};
constexpr std::array kControllerStatics{function_basics(), prototype_is(kControllerPrototype)};
const Intrinsic kControllerPrototype(table_object<kControllerRows, kObjectPrototype>);

}  // namespace

const Intrinsic kAbortSignalPrototype(table_object<kSignalRows, kEventTargetPrototype>);
const Intrinsic kAbortSignalConstructor([](Agent& agent) -> Object* {
  return make_constructor(agent, "AbortSignal"_s, 0, construct_signal, kSignalStatics,
                          agent.intrinsic(kEventTargetConstructor));
});
const Intrinsic kAbortControllerConstructor(
    constructor_object<"AbortController", 0, construct_controller, kControllerStatics>);

// https://dom.spec.whatwg.org/#abortsignal-signal-abort
void AbortSignal::abort(Agent& agent, Value reason) {
  if (is_aborted()) return;
  reason_ = reason.is_undefined()
                ? make_dom_exception(agent, "AbortError"_s, "This operation was aborted"_s)
                : reason;
  std::vector<AbortSignal*> aborted{this};
  for (AbortSignal* dependent : dependents_) {
    if (dependent->is_aborted()) continue;
    dependent->reason_ = reason_;
    aborted.push_back(dependent);
  }
  for (AbortSignal* signal : aborted) signal->announce(agent);
}

// https://dom.spec.whatwg.org/#create-a-dependent-abort-signal
Completion<Value> AbortSignal::follow(Agent& agent, Value signals) {
  if (!signals.is_object() || peek(agent, signals.as_object(), &symbols::kIterator).is_undefined())
    unsupported("AbortSignal.any of anything but signals");
  std::vector<AbortSignal*> sources;
  TRY(for_each_item(agent, signals, [&](Value item) -> Completion<void> {
    if (item.as_if<AbortSignal>() == nullptr)
      unsupported("AbortSignal.any of anything but signals");
    sources.push_back(item.as_if<AbortSignal>());
    return {};
  }));
  for (AbortSignal* source : sources) {
    if (source->is_aborted()) abort(agent, source->reason());
    depend_on(agent, *source);
  }
  return this;
}

void AbortSignal::depend_on(Agent& agent, AbortSignal& source) {
  agent.count_steps();
  for (AbortSignal* origin : source.sources_) depend_on(agent, *origin);
  if (!source.sources_.empty()) return;
  sources_.push_back(agent.heap, &source);
  source.dependents_.push_back(agent.heap, this);
}

void AbortSignal::announce(Agent& agent) {
  WebEvent& event = web_host(agent).make_plain_event(agent, "abort"_s);
  event.is_trusted = true;
  web_host(agent).dispatch(agent, *this, event);
}

void AbortSignal::watch(Agent& agent, Object& callback) {
  add_listener(agent, "abort"_s, callback, {.once = true, .resists_stop = true});
}

void AbortSignal::trace(Tracer& tracer) {
  EventTarget::trace(tracer);
  tracer(reason_, sources_, dependents_);
}

Completion<Value> is_signal_aborted(Agent& /*agent*/, const Call& call) {
  return Value::boolean(receiver<AbortSignal>(call).is_aborted());
}

Completion<Value> signal_reason(Agent& /*agent*/, const Call& call) {
  return receiver<AbortSignal>(call).reason();
}

Completion<Value> throw_if_aborted(Agent& agent, const Call& call) {
  const auto& signal = receiver<AbortSignal>(call);
  if (signal.is_aborted()) return agent.throw_value(signal.reason());
  return Value::undefined();
}

Completion<AbortSignal*> signal_option(Agent& agent, Value options) {
  const Value given = options.is_object() ? TRY(get(agent, options, "signal"_s)) : Value();
  auto* signal = given.as_if<AbortSignal>();
  if (signal == nullptr && !given.is_undefined()) unsupported("a `signal` that is no AbortSignal");
  return signal;
}

}  // namespace tickwise::web
