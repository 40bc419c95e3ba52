#include "model/host/browser/signals.h"

#include <array>

#include "model/host/browser/browser_host.h"
#include "model/host/browser/event_targets.h"
#include "model/host/web/dom_exception.h"

namespace tickwise::browser {
namespace {

web::AbortSignal& make_signal(Agent& agent) {
  return instantiate<web::AbortSignal>(agent, kAbortSignalInterface);
}

void abort_for(Agent& agent, web::AbortSignal& signal, Value reason) {
  if (reason.is_undefined())
    reason = web::make_dom_exception(agent, "AbortError"_s, "signal is aborted without reason"_s);
  signal.abort(agent, reason);
}

template <NativeBody Body>
Completion<Value> as_in_node(Agent& agent, const Invocation& call) {
  return Body(agent, call);
}

Completion<Value> make_aborted_signal(Agent& agent, const Invocation& call) {
  web::AbortSignal& signal = make_signal(agent);
  abort_for(agent, signal, call[0]);
  return &signal;
}

Completion<Value> time_out(Agent& agent, const Call& call) {
  call.captured(0).as_if<web::AbortSignal>()->abort(
      agent, web::make_dom_exception(agent, "TimeoutError"_s, "signal timed out"_s));
  return Value::undefined();
}

Completion<Value> make_timed_signal(Agent& agent, const Invocation& call) {
  const std::uint32_t delay = TRY(to_milliseconds(agent, call, call[0]));
  web::AbortSignal& signal = make_signal(agent);
  browser_host(agent).start_signal_timer(agent, *make_function(agent, time_out, 0, {&signal}),
                                         delay);
  return &signal;
}

Completion<Value> make_dependent_signal(Agent& agent, const Invocation& call) {
  return make_signal(agent).follow(agent, call[0]);
}

Completion<Value> construct_controller(Agent& agent, const Invocation& call) {
  Object& controller = instantiate(agent, call);
  set_slot(agent, controller, "signal"_s, &make_signal(agent));
  return &controller;
}

Completion<Value> abort_controller(Agent& agent, const Invocation& call) {
  abort_for(agent, *slot(agent, *call.this_value.as_object(), "signal"_s).as_if<web::AbortSignal>(),
            call[0]);
  return Value::undefined();
}

constexpr std::array kSignalRows{
    attribute<kAbortSignalInterface, as_in_node<web::is_signal_aborted>>("aborted"_s),
    attribute<kAbortSignalInterface, as_in_node<web::signal_reason>>("reason"_s),
    operation<kAbortSignalInterface, as_in_node<web::throw_if_aborted>>("throwIfAborted"_s, 0),
    handler_attribute<kAbortSignalInterface>("onabort"_s),
};
constexpr auto kStatic = Invocation::Kind::StaticOperation;
constexpr std::array kSignalStatics{
    function_basics(),
    operation<kAbortSignalInterface, make_aborted_signal, kStatic>("abort"_s, 0),
    operation<kAbortSignalInterface, make_timed_signal, kStatic>("timeout"_s, 1),
    operation<kAbortSignalInterface, make_dependent_signal, kStatic>("any"_s, 1),
};
constexpr std::array kControllerRows{
    slot_attribute<kAbortControllerInterface, "signal">(),
    operation<kAbortControllerInterface, abort_controller>("abort"_s, 0),
};

}  // namespace

const Interface kAbortControllerInterface{"AbortController"_s, nullptr, kControllerRows,
                                          construct_controller};
const Interface kAbortSignalInterface{.name = "AbortSignal"_s,
                                      .parent = &kEventTargetInterface,
                                      .members = kSignalRows,
                                      .statics = kSignalStatics};

Completion<web::AbortSignal*> signal_member(Agent& agent, const Invocation& call,
                                            const Dictionary& options) {
  const Value given = TRY(options.member(agent, "signal"_s));
  auto* signal = given.as_if<web::AbortSignal>();
  if (signal != nullptr || given.is_undefined()) return signal;
  return call.type_error(agent,
                         options.context("signal"_s) + "Failed to convert value to 'AbortSignal'.");
}

}  // namespace tickwise::browser
