#include "model/host/browser/event_targets.h"

#include <algorithm>

#include "model/host/browser/browser_host.h"
#include "model/host/browser/events.h"
#include "model/host/browser/node.h"
#include "model/host/browser/signals.h"
#include "model/runtime/variable_text.h"

namespace tickwise::browser {
namespace {

// https://dom.spec.whatwg.org/#default-passive-value
bool is_passive_by_default(Agent& agent, web::EventTarget& target, const String* type) {
  if (!has_word(u"touchstart touchmove wheel mousewheel", type->view())) return false;
  const auto* node = target.as_if<DomNode>();
  if (node == nullptr) return &target == &window_of(agent);
  return node->type == DomNode::Type::Document || (node->is(u"html body") && node->is_connected());
}

// Null if the listener is, in which case the call does nothing.
Completion<Object*> listener_argument(Agent& agent, const Invocation& call) {
  if (call[1].is_nullish()) return static_cast<Object*>(nullptr);
  if (!call[1].is_object()) return call.wrong_argument(agent, 1, "Object");
  return call[1].as_object();
}

// https://dom.spec.whatwg.org/#concept-flatten-options
Completion<bool> is_capturing(Agent& agent, Value options) {
  return to_boolean(options.is_object() ? TRY(get(agent, options, "capture"_s)) : options);
}

// Captures the target, the type and the listener.
Completion<Value> remove_on_abort(Agent& agent, const Call& call) {
  const auto& listener = *call.captured(2).as_internal<web::Listener>();
  auto& target = static_cast<web::EventTarget&>(*call.captured(0).as_object());
  const String* type = call.captured(1).as_string();
  const std::uint32_t before = target.listener_count(agent, type);
  const bool was_removed = listener.is_removed;
  target.remove_listener(agent, type, *listener.callback, listener.options.is_capturing);
  // Chromium removes the newer one, and the standard does not.
  if (was_removed && target.listener_count(agent, type) != before)
    unsupported("aborting the signal of a listener that was removed and added again");
  return Value::undefined();
}

// https://dom.spec.whatwg.org/#add-an-event-listener
Completion<Value> add_listener(Agent& agent, const Invocation& call) {
  auto& target = receiver<web::EventTarget>(call);
  const String* type = TRY(to_string(agent, call[0]));
  Object* callback = TRY(listener_argument(agent, call));
  web::ListenerOptions flags{.is_capturing = TRY(is_capturing(agent, call[2])),
                             .is_passive = is_passive_by_default(agent, target, type)};
  web::AbortSignal* signal = nullptr;
  if (call[2].is_object()) {
    const Dictionary options(call, 2, "AddEventListenerOptions");
    flags.once = TRY(options.flag(agent, "once"_s));
    const Value passive = TRY(options.member(agent, "passive"_s));
    if (!passive.is_undefined()) flags.is_passive = to_boolean(passive);
    signal = TRY(signal_member(agent, call, options));
  }
  if (callback == nullptr || (signal != nullptr && signal->is_aborted())) return Value::undefined();
  web::Listener* added = target.add_listener(agent, type, *callback, flags);
  if (added != nullptr && signal != nullptr) {
    signal->watch(
        agent, *make_function(agent, remove_on_abort, 0, {&target, type, Value::internal(added)}));
  }
  return Value::undefined();
}

Completion<Value> remove_listener(Agent& agent, const Invocation& call) {
  const String* type = TRY(to_string(agent, call[0]));
  Object* callback = TRY(listener_argument(agent, call));
  const bool captures = TRY(is_capturing(agent, call[2]));
  if (callback != nullptr)
    receiver<web::EventTarget>(call).remove_listener(agent, type, *callback, captures);
  return Value::undefined();
}

// https://dom.spec.whatwg.org/#dom-eventtarget-dispatchevent
Completion<Value> dispatch_event(Agent& agent, const Invocation& call) {
  auto* event = call[0].as_if<web::WebEvent>();
  if (event == nullptr) return call.wrong_argument(agent, 0, "Event");
  if (event->phase != web::WebEvent::Phase::None)
    return call.dom_exception(agent, "InvalidStateError"_s,
                              "The event is already being dispatched.");
  event->is_trusted = false;
  browser_host(agent).dispatch(agent, receiver<web::EventTarget>(call), *event);
  return Value::boolean(!event->is_canceled);
}

Completion<Value> construct_target(Agent& agent, const Invocation& call) {
  return &instantiate<web::EventTarget>(agent, call);
}

constexpr std::array kRows{
    operation<kEventTargetInterface, add_listener>("addEventListener"_s, 2),
    operation<kEventTargetInterface, remove_listener>("removeEventListener"_s, 2),
    operation<kEventTargetInterface, dispatch_event>("dispatchEvent"_s, 1),
    missing("when"),
};

// The window's `onerror` gets the parts of the event, and cancels it with `true`.
Completion<Value> call_error_handler(Agent& agent, Value handler, web::WebEvent& event) {
  const auto part = [&](const String* name, Value if_unknown = Value()) {
    const Value value = slot(agent, event, name);
    return value.is_empty() ? if_unknown : value;
  };
  const Value file = variable_string(agent, SpanKind::Text, ""_s);
  const Value place = Value::number(1).tracked_as(Tracking::Varying);
  const Value result =
      TRY(call(agent, handler, event.current_target,
               {part("message"_s), part("filename"_s, file), part("lineno"_s, place),
                part("colno"_s, place), part("error"_s)}));
  if (result.is_boolean() && result.as_boolean()) cancel(event);
  return Value::undefined();
}

// https://html.spec.whatwg.org/#the-event-handler-processing-algorithm
// Captures the handler.
Completion<Value> call_handler(Agent& agent, const Call& given) {
  const Value handler = given.captured(0);
  auto& event = *given[0].as_if<web::WebEvent>();
  if (!is_callable(handler)) return Value::undefined();
  if (event.current_target.as_object() == &window_of(agent) && event.type->view() == u"error" &&
      implements(agent, &event, kErrorEventInterface)) {
    return call_error_handler(agent, handler, event);
  }
  const Value result = TRY(call(agent, handler, given.this_value, given.arguments));
  if (result.is_boolean() && !result.as_boolean()) cancel(event);
  return Value::undefined();
}

// https://html.spec.whatwg.org/#determining-the-target-of-an-event-handler
web::EventTarget& handler_target(Agent& agent, const Invocation& call) {
  const auto* node = call.this_value.as_if<DomNode>();
  const bool is_forwarded =
      node != nullptr && node->is(u"body") &&
      has_word(u"onblur onerror onfocus onload onresize onscroll", call.member());
  return is_forwarded ? window_of(agent) : receiver<web::EventTarget>(call);
}

}  // namespace

const Interface kEventTargetInterface{"EventTarget"_s, nullptr, kRows, construct_target};

// The listener that calls a handler is kept in the slot of the attribute's name.
Completion<Value> get_handler(Agent& agent, const Invocation& call) {
  const Value listener =
      slot(agent, handler_target(agent, call), make_string(agent, call.member()));
  return listener.is_object() ? listener.as_if<NativeFunction>()->captures[0] : Value::null();
}

// A new handler takes the old one's place among the listeners, and null gives that place up.
Completion<Value> set_handler(Agent& agent, const Invocation& call) {
  web::EventTarget& target = handler_target(agent, call);
  const String* name = make_string(agent, call.member());
  const String* type = make_string(agent, call.member().substr(2));
  auto* listener = slot(agent, target, name).as_if<NativeFunction>();
  if (!call[0].is_object()) {
    if (listener != nullptr) target.remove_listener(agent, type, *listener);
    set_slot(agent, target, name, Value::null());
  } else if (listener != nullptr) {
    listener->captures[0] = call[0];
  } else {
    listener = make_function(agent, call_handler, 0, {call[0]});
    set_slot(agent, target, name, listener);
    target.add_listener(agent, type, *listener,
                        {.is_passive = is_passive_by_default(agent, target, type)});
  }
  return Value::undefined();
}

}  // namespace tickwise::browser
