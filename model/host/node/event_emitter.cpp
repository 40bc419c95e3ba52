#include "model/host/node/event_emitter.h"

#include <algorithm>
#include <array>

#include "model/builtins/builtins.h"
#include "model/builtins/symbol.h"
#include "model/host/node/event_promises.h"
#include "model/host/node/listener_limit.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/runtime/array.h"
#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/native.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

// An object with an array of listeners for each event that has any.
constexpr Symbol kListeners{.description = "listeners"_s, .is_private = true};
constexpr Symbol kCaptures{.description = "captureRejections"_s, .is_private = true};
constexpr Symbol kErrorMonitor{"events.errorMonitor"_s};

Object& emitter_of(const Call& call) {
  if (!call.this_value.is_object()) unsupported("an EventEmitter's method called on a primitive");
  return *call.this_value.as_object();
}

Object& events_of(Agent& agent, Object& emitter) {
  if (const Property* events = emitter.find_own(agent, &kListeners))
    return *events->value.as_object();
  return *emitter.append(agent, &kListeners, agent.make<Object>(nullptr)).value.as_object();
}

std::span<Value> listeners_in(Agent& agent, Object& events, PropertyKey event) {
  const auto* list = peek(agent, &events, event).as_if<Array>();
  return list != nullptr ? list->elements() : std::span<Value>();
}

std::span<Value> listeners_of(Agent& agent, Object& emitter, PropertyKey event) {
  return listeners_in(agent, events_of(agent, emitter), event);
}

void forget_events(Agent& agent, Object& emitter) {
  emitter.put(agent, &kListeners, agent.make<Object>(nullptr));
}

// Node replaces the table rather than empty it, so an `emit` that is under way keeps the old one.
void forget_event(Agent& agent, Object& emitter, PropertyKey event) {
  Object& events = events_of(agent, emitter);
  if (events.find_own(agent, event) != nullptr && MUST(events.own_keys(agent)).size() == 1) {
    forget_events(agent, emitter);
  } else {
    MUST(events.delete_property(agent, event));
  }
}

// A listener that `once` wrapped still answers to the function inside.
Value unwrapped(Agent& agent, Value listener) {
  const Value inner = peek(agent, listener.as_object(), "listener"_s);
  return inner.is_nullish() ? listener : inner;
}

Completion<Value> construct_emitter(Agent& agent, const Call& call) {
  Object* emitter = call.new_target == nullptr
                        ? &emitter_of(call)
                        : agent.make<Object>(TRY(get_prototype_from_constructor(
                              agent, call.new_target, kEventEmitterPrototype)));
  // Node keeps its state in properties that a program can see, and the model does not.
  for (const String* name : {"_events"_s, "_eventsCount"_s, "_maxListeners"_s}) {
    if (emitter->find_own(agent, name) != nullptr) continue;
    emitter->append(agent, name, Value()).kind = Property::Kind::Missing;
  }
  if (node_host(agent).rules().major >= 12 && !call[0].is_nullish() &&
      to_boolean(TRY(get(agent, call[0], "captureRejections"_s)))) {
    emitter->put(agent, &kCaptures, Value::boolean(true));
  }
  return call.new_target == nullptr ? Value::undefined() : emitter;
}

// emitUnhandledRejectionOrErr
Completion<Value> emit_captured_rejection(Agent& agent, const Call& call) {
  Object* emitter = call[0].as_object();
  const Symbol* hook = find_registered_symbol(agent, "nodejs.rejection"_s);
  if (hook != nullptr && is_callable(TRY(get(agent, emitter, hook)))) {
    unsupported("an emitter's own method for captured rejections");
  }
  emitter->put(agent, &kCaptures, Value::boolean(false));
  const Completion<Value> outcome = invoke(agent, emitter, "emit"_s, {"error"_s, call[1]});
  emitter->put(agent, &kCaptures, Value::boolean(true));
  return outcome;
}

Completion<Value> queue_captured_rejection(Agent& agent, const Call& call) {
  const std::array arguments{call.captured(0), call[0]};
  node_host(agent).queues.next_tick(agent, *make_function(agent, emit_captured_rejection, 2),
                                    arguments);
  return Value::undefined();
}

// addCatch
Completion<void> capture_rejection(Agent& agent, Object& emitter, Value result) {
  const Value then = TRY(get(agent, result, "then"_s));
  if (!is_callable(then)) return {};
  TRY(call(agent, then, result,
           {Value::undefined(), make_function(agent, queue_captured_rejection, 1, {&emitter})}));
  return {};
}

Thrown throw_unhandled_error(Agent& agent, Value error) {
  if (error.as_if<ErrorObject>() != nullptr) return agent.throw_value(error);
  Object* wrapper = make_node_error(agent, kErrorPrototype, "ERR_UNHANDLED_ERROR"_s,
                                    "Unhandled error. (" + TRY(inspect(agent, error)) + ")");
  wrapper->append(agent, "context"_s, error);
  return agent.throw_value(wrapper);
}

Completion<Value> emit(Agent& agent, const Call& call) {
  Object& emitter = emitter_of(call);
  const PropertyKey event = TRY(to_property_key(agent, call[0]));
  Object& events = events_of(agent, emitter);
  if (event == "error"_s && listener_count(agent, emitter, &kErrorMonitor) != 0) {
    std::vector<Value> monitored(call.arguments.begin(), call.arguments.end());
    monitored[0] = &kErrorMonitor;
    TRY(tickwise::call(agent, TRY(get(agent, &emitter, "emit"_s)), &emitter, monitored));
  }
  // Those added or removed meanwhile make no difference to this event.
  const HeapVector<Value> listeners(agent.heap, listeners_in(agent, events, event));
  if (listeners.empty() && event == "error"_s) return throw_unhandled_error(agent, call[1]);
  for (const Value listener : listeners) {
    agent.recorder.note_listener();
    const Value result = TRY(tickwise::call(agent, listener, &emitter, call.from(1)));
    if (result.is_nullish() || !to_boolean(peek(agent, &emitter, &kCaptures))) continue;
    if (capture_rejection(agent, emitter, result).threw()) {
      TRY(invoke(agent, &emitter, "emit"_s, {"error"_s, agent.exception()}));
    }
  }
  return Value::boolean(!listeners.empty());
}

template <bool AtFront>
Completion<Value> add_listener(Agent& agent, const Call& call) {
  Object& emitter = emitter_of(call);
  TRY(require_function(agent, call[1], "listener"));
  if (listener_count(agent, emitter, "newListener"_s) != 0) {
    TRY(invoke(agent, &emitter, "emit"_s, {"newListener"_s, call[0], unwrapped(agent, call[1])}));
  }
  const PropertyKey event = TRY(to_property_key(agent, call[0]));
  if (&emitter == agent.existing(kProcess) && event == "multipleResolves"_s) {
    unsupported("the event `multipleResolves`");
  }
  Object& events = events_of(agent, emitter);
  if (events.find_own(agent, event) == nullptr) events.append(agent, event, make_array(agent));
  auto* list = peek(agent, &events, event).as_if<Array>();
  list->push(agent.heap, call[1]);
  if (AtFront) std::ranges::rotate(list->elements(), list->elements().end() - 1);
  if (list->length() > 1) check_listener_limit(agent, emitter, *list, call[0], list->length());
  return &emitter;
}

// _onceWrap
Completion<Value> call_once(Agent& agent, const Call& call) {
  const Value emitter = std::exchange(call.captured(0), Value::undefined());
  if (emitter.is_undefined()) return emitter;
  TRY(invoke(agent, emitter, "removeListener"_s, {call.captured(1), call.callee}));
  return tickwise::call(agent, call.captured(2), emitter, call.arguments);
}

template <bool AtFront>
Completion<Value> add_listener_once(Agent& agent, const Call& call) {
  TRY(require_function(agent, call[1], "listener"));
  Object* wrapper = make_function(agent, call_once, 0, {&emitter_of(call), call[0], call[1]});
  wrapper->append(agent, "listener"_s, call[1]);
  TRY(invoke(agent, call.this_value, AtFront ? "prependListener"_s : "on"_s, {call[0], wrapper}));
  return call.this_value;
}

Completion<Value> remove_listener(Agent& agent, const Call& call) {
  Object& emitter = emitter_of(call);
  TRY(require_function(agent, call[1], "listener"));
  const PropertyKey event = TRY(to_property_key(agent, call[0]));
  Object& events = events_of(agent, emitter);
  auto* list = peek(agent, &events, event).as_if<Array>();
  for (std::uint32_t index = list != nullptr ? list->length() : 0; index-- > 0;) {
    agent.count_steps();
    const Value listener = list->elements()[index];
    if (!same_value(listener, call[1]) && !same_value(unwrapped(agent, listener), call[1]))
      continue;
    const Value reported = list->length() == 1 ? unwrapped(agent, listener) : call[1];
    if (list->length() == 1) {
      forget_event(agent, emitter, event);
    } else {
      list->erase(index, 1);
    }
    if (listener_count(agent, emitter, "removeListener"_s) != 0) {
      TRY(invoke(agent, &emitter, "emit"_s, {"removeListener"_s, call[0], reported}));
    }
    break;
  }
  return &emitter;
}

Completion<Value> remove_all_listeners(Agent& agent, const Call& call) {
  Object& emitter = emitter_of(call);
  if (listener_count(agent, emitter, "removeListener"_s) != 0) {
    unsupported("removeAllListeners beside a listener for `removeListener`");
  }
  if (call.arguments.empty()) {
    forget_events(agent, emitter);
  } else {
    forget_event(agent, emitter, TRY(to_property_key(agent, call[0])));
  }
  return &emitter;
}

template <bool Raw>
Completion<Value> list_listeners(Agent& agent, const Call& call) {
  Array* list = make_array(
      agent, listeners_of(agent, emitter_of(call), TRY(to_property_key(agent, call[0]))));
  if (!Raw) {
    for (Value& listener : list->elements()) listener = unwrapped(agent, listener);
  }
  return list;
}

Completion<Value> count_listeners(Agent& agent, const Call& call) {
  if (!call[1].is_nullish()) unsupported("listenerCount of one listener");
  const PropertyKey event = TRY(to_property_key(agent, call[0]));
  return Value::number(static_cast<double>(listener_count(agent, emitter_of(call), event)));
}

Completion<Value> event_names(Agent& agent, const Call& call) {
  Array* names = make_array(agent);
  const std::vector<PropertyKey> keys = MUST(events_of(agent, emitter_of(call)).own_keys(agent));
  for (const PropertyKey key : keys) names->push(agent.heap, key_to_value(agent, key));
  return names;
}

constexpr std::array kMethods{
    method("on"_s, 2, add_listener<false>).with(kPlain),
    method("emit"_s, 1, emit).with(kPlain),
    method("once"_s, 2, add_listener_once<false>).with(kPlain),
    method("addListener"_s, 2, add_listener<false>).with(kPlain),
    method("prependListener"_s, 2, add_listener<true>).with(kPlain),
    method("prependOnceListener"_s, 2, add_listener_once<true>).with(kPlain),
    method("removeListener"_s, 2, remove_listener).with(kPlain),
    method("off"_s, 2, remove_listener).with(kPlain),
    method("removeAllListeners"_s, 1, remove_all_listeners).with(kPlain),
    method("listeners"_s, 1, list_listeners<false>).with(kPlain),
    method("rawListeners"_s, 1, list_listeners<true>).with(kPlain),
    method("listenerCount"_s, 2, count_listeners).with(kPlain),
    method("eventNames"_s, 0, event_names).with(kPlain),
    intrinsic("constructor"_s, kEventEmitterConstructor),
    method("setMaxListeners"_s, 1, set_own_listener_limit).with(kPlain),
    method("getMaxListeners"_s, 0, get_own_listener_limit).with(kPlain),
};

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kEventEmitterPrototype),
    intrinsic("EventEmitter"_s, kEventEmitterConstructor).with(kPlain),
    method("once"_s, 2, events_once).with(kPlain),
    method("on"_s, 2, events_on).with(kPlain).since_v8(7),
    computed(
        "errorMonitor"_s, [](Agent&, Object&) -> Value { return &kErrorMonitor; }, kPlain)
        .since_v8(7),
    accessor("defaultMaxListeners"_s, get_default_listener_limit, set_listener_limits)
        .with(kEnumerable),
    method("setMaxListeners"_s, 0, set_listener_limits).with(kPlain).since_v8(9),
    missing("addAbortListener getEventListeners getMaxListeners listenerCount usingDomains "
            "captureRejectionSymbol captureRejections EventEmitterAsyncResource init "
            "kMaxEventTargetListeners kMaxEventTargetListenersWarned")
        .with(kPlain),
};

}  // namespace

const Intrinsic kEventEmitterPrototype(table_object<kMethods, kObjectPrototype>);
const Intrinsic kEventEmitterConstructor([](Agent& agent) -> Object* {
  return make_constructor(agent, "EventEmitter"_s, 1, construct_emitter, kStatics);
});

std::size_t listener_count(Agent& agent, Object& emitter, PropertyKey event) {
  return listeners_of(agent, emitter, event).size();
}

}  // namespace tickwise
