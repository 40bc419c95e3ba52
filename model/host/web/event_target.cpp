#include "model/host/web/event_target.h"

#include <array>

#include "model/builtins/support.h"
#include "model/host/bound_method.h"
#include "model/host/web/abort.h"
#include "model/host/web/event.h"
#include "model/host/web/web_host.h"

namespace tickwise::web {

struct EventTarget::Chain final : Cell {
  void trace(Tracer& tracer) override { tracer(first, handler_caller, count); }

  // The link that points to the listener, or else the null one at the end.
  Listener*& find(Agent& agent, const Object& callback, bool is_capturing) {
    Listener** link = &first;
    while (*link != nullptr &&
           ((*link)->callback != &callback || (*link)->options.is_capturing != is_capturing)) {
      agent.count_steps();
      link = &(*link)->next;
    }
    return *link;
  }

  Listener* first = nullptr;
  NativeFunction* handler_caller = nullptr;  // the listener that stands for the `on...` attribute
  std::uint32_t count = 0;
};

namespace {

Completion<Value> call_handler(Agent& agent, const Call& event) {
  if (!is_callable(event.captured(0))) return Value::undefined();
  return call(agent, event.captured(0), event.this_value, event.arguments);
}

Completion<Value> construct_target(Agent& agent, const Call& call) {
  return agent.make<EventTarget>(TRY(prototype_for_instance(agent, call, kEventTargetPrototype)));
}

Object& listener_of(const Call& call) {
  if (!call[1].is_object()) unsupported("an event listener that is not an object");
  return *call[1].as_object();
}

Completion<bool> option(Agent& agent, Value options, const String* name) {
  return options.is_object() && to_boolean(TRY(get(agent, options, name)));
}

// https://dom.spec.whatwg.org/#concept-flatten-options
Completion<bool> is_capturing(Agent& agent, Value options) {
  if (options.is_boolean()) return options.as_boolean();
  if (!options.is_nullish() && !options.is_object()) unsupported("these options of a listener");
  return option(agent, options, "capture"_s);
}

// Captures the receiver of addEventListener, the type, the listener and whether it captures.
Completion<Value> remove_on_abort(Agent& agent, const Call& call) {
  receiver<EventTarget>({.this_value = call.captured(0)})
      .remove_listener(agent, TRY(to_string(agent, call.captured(1))),
                       *call.captured(2).as_object(), call.captured(3).as_boolean());
  return Value::undefined();
}

Completion<Value> add_event_listener(Agent& agent, const Call& call) {
  if (call.arguments.size() < 2) unsupported("an event listener that is not given");
  const Value options = call[2];
  ListenerOptions flags;
  flags.once = TRY(option(agent, options, "once"_s));
  flags.is_capturing = TRY(is_capturing(agent, options));
  flags.is_passive = TRY(option(agent, options, "passive"_s));
  flags.resists_stop =
      options.is_object() && options.as_object()->find_own(agent, &kResistsStop) != nullptr;
  if (AbortSignal* signal = TRY(signal_option(agent, options))) {
    if (signal->is_aborted()) return Value::undefined();
    signal->watch(agent, *make_function(agent, remove_on_abort, 0,
                                        {call.this_value, call[0], call[1],
                                         Value::boolean(flags.is_capturing)}));
  }
  TRY(add_listener_from(agent, call, flags));
  return Value::undefined();
}

Completion<Value> dispatch_event(Agent& agent, const Call& call) {
  auto* event = call[0].as_if<WebEvent>();
  if (event == nullptr) unsupported("dispatching anything but an event");
  if (event->phase != WebEvent::Phase::None) unsupported("dispatching an event from within itself");
  web_host(agent).dispatch(agent, receiver<EventTarget>(call), *event);
  return Value::boolean(!event->is_canceled);
}

constexpr std::array kRows{
    intrinsic("constructor"_s, kEventTargetConstructor),  // by which Node knows a target
    method("addEventListener"_s, 2, add_event_listener).with(kPlain).replaceable(),
    method("removeEventListener"_s, 2, remove_event_listener).with(kPlain).replaceable(),
    method("dispatchEvent"_s, 1, dispatch_event).with(kPlain).replaceable(),
    to_string_tag<"EventTarget">(),
};
constexpr std::array kStatics{function_basics(), prototype_is(kEventTargetPrototype)};

}  // namespace

const Intrinsic kEventTargetPrototype(table_object<kRows, kObjectPrototype>);
const Intrinsic kEventTargetConstructor(
    constructor_object<"EventTarget", 0, construct_target, kStatics>);

Completion<void> add_listener_from(Agent& agent, const Call& call, ListenerOptions options) {
  const String* type = TRY(to_string(agent, call[0]));
  receiver<EventTarget>(call).add_listener(agent, type, listener_of(call), options);
  return {};
}

Completion<Value> remove_event_listener(Agent& agent, const Call& call) {
  if (call.arguments.size() < 2) unsupported("an event listener that is not given");
  const String* type = TRY(to_string(agent, call[0]));
  Value capture = web_host(agent).listener_removal_takes_boolean() ? call[2] : Value();
  if (call[2].is_object()) capture = TRY(get(agent, call[2], "capture"_s));
  const bool captures = capture.is_boolean() && capture.as_boolean();
  receiver<EventTarget>(call).remove_listener(agent, type, listener_of(call), captures);
  return Value::undefined();
}

void Listener::trace(Tracer& tracer) {
  tracer(callback, next, is_removed, options.is_capturing, options.is_passive, options.once,
         options.wants_payload, options.resists_stop);
}

EventTarget::Chain* EventTarget::find_chain(Agent& agent, const String* type) const {
  const Property* entry = chains_ != nullptr ? chains_->find_own(agent, key_of(type)) : nullptr;
  return entry != nullptr ? entry->value.as_internal<Chain>() : nullptr;
}

void EventTarget::count_listener(Agent& agent, const String* type, Chain& chain, bool is_added) {
  if (is_added ? chain.count++ == 0 : --chain.count == 0) listening_changed(agent, type, is_added);
  if (is_added) web_host(agent).listener_added(agent, *this, type, chain.count);
}

Listener* EventTarget::add_listener(Agent& agent, const String* type, Object& callback,
                                    ListenerOptions options) {
  Chain* chain = find_chain(agent, type);
  if (chain == nullptr) {
    if (chains_ == nullptr) chains_ = agent.make<Object>(nullptr);
    chain = agent.make<Chain>();
    chains_->append(agent, key_of(type), Value::internal(chain));
  }
  Listener*& link = chain->find(agent, callback, options.is_capturing);
  if (link != nullptr) return nullptr;
  Listener* added = link = agent.make<Listener>(callback, options);
  count_listener(agent, type, *chain, true);
  return added;
}

void EventTarget::remove_listener(Agent& agent, const String* type, Object& callback,
                                  bool is_capturing) {
  Chain* chain = find_chain(agent, type);
  if (chain == nullptr) return;
  Listener*& link = chain->find(agent, callback, is_capturing);
  if (link == nullptr) return;
  std::exchange(link, link->next)->is_removed = true;
  count_listener(agent, type, *chain, false);
}

Listener* EventTarget::first_listener(Agent& agent, const String* type) const {
  const Chain* chain = find_chain(agent, type);
  return chain != nullptr ? chain->first : nullptr;
}

std::uint32_t EventTarget::listener_count(Agent& agent, const String* type) const {
  const Chain* chain = find_chain(agent, type);
  return chain != nullptr ? chain->count : 0;
}

Value EventTarget::handler(Agent& agent, const String* type) const {
  const Chain* chain = find_chain(agent, type);
  if (chain == nullptr || chain->handler_caller == nullptr) return Value::null();
  return chain->handler_caller->captures[0];
}

// defineEventHandler in lib/internal/event_target.js. Unlike HTML's, the attribute keeps the place
// that its first assignment gave it, even through null.
void EventTarget::set_handler(Agent& agent, const String* type, Value handler) {
  if (!handler.is_object()) handler = Value::null();
  Chain* chain = find_chain(agent, type);
  if (chain == nullptr || chain->handler_caller == nullptr) {
    NativeFunction* caller = make_function(agent, call_handler, 0, {handler});
    add_listener(agent, type, *caller, {});
    find_chain(agent, type)->handler_caller = caller;
    return;
  }
  const Value previous = std::exchange(chain->handler_caller->captures[0], handler);
  if (tickwise::is_callable(previous)) count_listener(agent, type, *chain, false);
  if (tickwise::is_callable(handler)) count_listener(agent, type, *chain, true);
}

void EventTarget::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer(chains_);
}

}  // namespace tickwise::web
