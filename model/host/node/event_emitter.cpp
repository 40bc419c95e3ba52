// An emitter's state is in `_events` and `_eventsCount`, read and written as Node does, so that
// prototypes, proxies and mixins share and see it.
#include "model/host/node/event_emitter.h"

#include <array>
#include <cmath>

#include "model/builtins/builtins.h"
#include "model/builtins/globals.h"
#include "model/builtins/support.h"
#include "model/builtins/symbol.h"
#include "model/host/node/event_promises.h"
#include "model/host/node/listener_limit.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/host/node/replacements.h"
#include "model/host/web/event_target.h"

namespace tickwise::node {
namespace {

constexpr Symbol kCapture{"kCapture"_s};
// The emitter came with its own `_events`, whose keys are then never deleted.
constexpr Symbol kShapeMode{"shapeMode"_s};
constexpr Symbol kEmitting{"events.emitting"_s};
constexpr Symbol kErrorMonitor{"events.errorMonitor"_s};

Completion<Value> events_of(Agent& agent, Value emitter) {
  return get(agent, emitter, "_events"_s);
}

// Undefined, a function, or an array of them.
Completion<Value> entry_of(Agent& agent, Value emitter, Value type) {
  const Value events = TRY(events_of(agent, emitter));
  if (events.is_undefined()) return events;
  return get(agent, events, TRY(to_property_key(agent, type)));
}

Completion<bool> has_entry(Agent& agent, Value events, PropertyKey type) {
  return !TRY(get(agent, events, type)).is_undefined();
}

std::span<const Value> listeners_in(const Value& entry) {
  if (entry.is_undefined()) return {};
  if (is_callable(entry)) return {&entry, 1};
  auto* list = entry.as_if<Array>();
  if (list == nullptr || list->elements().size() != list->length() ||
      !std::ranges::all_of(list->elements(), [](Value item) { return is_callable(item); })) {
    unsupported("an entry of `_events` that is not made of functions");
  }
  return list->elements();
}

Completion<Value> replace_events(Agent& agent, Value emitter) {
  const Value events = agent.make<Object>(nullptr);
  TRY(set(agent, emitter, "_events"_s, events));
  return events;
}

Completion<Value> reset_events(Agent& agent, Value emitter) {
  const Value events = TRY(replace_events(agent, emitter));
  TRY(set(agent, emitter, "_eventsCount"_s, Value::number(0)));
  return events;
}

// Gives the new count.
Completion<double> count_event(Agent& agent, Value emitter, double change) {
  const double count = TRY(to_number(agent, TRY(get(agent, emitter, "_eventsCount"_s)))) + change;
  TRY(set(agent, emitter, "_eventsCount"_s, Value::number(count)));
  return count;
}

Completion<void> set_shape_mode(Agent& agent, Value emitter, bool is_on) {
  if (!agent.rules.has(Change::EmitterKeepsShape)) return {};
  return set(agent, emitter, &kShapeMode, Value::boolean(is_on));
}

// A listener that `once` wrapped still answers to the function inside.
Completion<Value> unwrapped(Agent& agent, Value listener) {
  const Value inner = TRY(get(agent, listener, "listener"_s));
  if (!inner.is_nullish() && !is_callable(inner))
    unsupported("a listener whose `listener` is no function");
  return is_callable(inner) ? inner : listener;
}

Completion<bool> answers_to(Agent& agent, Value entry, Value wanted) {
  return same_value(entry, wanted) || same_value(TRY(unwrapped(agent, entry)), wanted);
}

// Before Node 22 the loader listens for `exit` while a module is being evaluated.
void require_known_listeners(Agent& agent, Value emitter, Value type = "exit"_s) {
  if (!agent.rules.has(Change::ModuleNeedsNoExitListener) &&
      node_host(agent).main_module_is_unsettled && emitter.is_object() &&
      emitter.as_object() == agent.existing(kProcess) && same_value(type, "exit"_s)) {
    unsupported("this Node's own listeners for `exit`");
  }
}

bool captures_by_default(Agent& agent) {
  return to_boolean(peek(agent, agent.intrinsic(kEventEmitterPrototype), &kCapture));
}

Completion<Value> get_default_capture(Agent& agent, const Call& /*call*/) {
  return Value::boolean(captures_by_default(agent));
}

Completion<Value> set_default_capture(Agent& agent, const Call& call) {
  if (!call[0].is_boolean()) {
    return throw_invalid_argument(agent, "EventEmitter.captureRejections", "of type boolean",
                                  call[0]);
  }
  // `process` has its own setting, which is off.
  Object* process = agent.intrinsic(kProcess);
  if (process->find_own(agent, &kCapture) == nullptr) {
    process->put(agent, &kCapture, Value::boolean(false));
  }
  agent.intrinsic(kEventEmitterPrototype)->put(agent, &kCapture, call[0], kWritable);
  return Value::undefined();
}

// EventEmitter.init
Completion<void> initialize(Agent& agent, Value emitter, Value options) {
  bool needs_events = TRY(events_of(agent, emitter)).is_undefined();
  if (!needs_events) {
    const Value own = TRY(events_of(agent, emitter));
    Object* above = TRY(TRY(to_object(agent, emitter))->get_prototype_of(agent));
    needs_events = same_value(own, TRY(events_of(agent, object_or_null(above))));
  }
  if (needs_events) TRY(reset_events(agent, emitter));
  const Value limit = TRY(get(agent, emitter, "_maxListeners"_s));
  if (!to_boolean(limit) || !agent.rules.has(Change::EmitterKeepsOwnLimit)) {
    TRY(set(agent, emitter, "_maxListeners"_s, to_boolean(limit) ? limit : Value()));
  }
  TRY(set_shape_mode(agent, emitter, !needs_events));
  if (!agent.rules.has(Change::Node12Additions)) return {};
  const Value captures =
      options.is_nullish() ? Value() : TRY(get(agent, options, "captureRejections"_s));
  if (to_boolean(captures) && !captures.is_boolean()) {
    return throw_invalid_argument(agent, "options.captureRejections", "of type boolean", captures);
  }
  return set(agent, emitter, &kCapture,
             Value::boolean(to_boolean(captures) || captures_by_default(agent)));
}

Completion<Value> construct_emitter(Agent& agent, const Call& call) {
  require_original(agent, *agent.intrinsic(kFunctionPrototype), "call"_s);
  if (call.new_target == nullptr) {
    TRY(initialize(agent, call.this_value, call[0]));
    return Value::undefined();
  }
  auto* emitter = agent.make<Object>(
      TRY(get_prototype_from_constructor(agent, call.new_target, kEventEmitterPrototype)));
  TRY(initialize(agent, emitter, call[0]));
  return emitter;
}

// emitUnhandledRejectionOrErr, given the emitter, the error, the event and its arguments.
Completion<Value> emit_captured_rejection(Agent& agent, const Call& tick) {
  const Value emitter = tick[0];
  const Value hook = TRY(get(agent, emitter, register_symbol(agent, "nodejs.rejection"_s)));
  if (is_callable(hook)) {
    std::vector<Value> arguments = TRY(create_list_from_array_like(agent, tick[3]));
    arguments.insert(arguments.begin(), {tick[1], tick[2]});
    return call(agent, hook, emitter, arguments);
  }
  const Value captured = TRY(get(agent, emitter, &kCapture));
  TRY(set(agent, emitter, &kCapture, Value::boolean(false)));
  const Completion<Value> outcome = invoke_method(agent, emitter, "emit"_s, {"error"_s, tick[1]});
  TRY(set(agent, emitter, &kCapture, captured));
  return outcome;
}

Completion<Value> queue_captured_rejection(Agent& agent, const Call& call) {
  queue_tick(agent, {make_function(agent, emit_captured_rejection, 4), call.captured(0), call[0],
                     call.captured(1), call.captured(2)});
  return Value::undefined();
}

// addCatch
Completion<void> capture_rejection(Agent& agent, const Call& event, Value result) {
  const Value then = TRY(get(agent, result, "then"_s));
  if (!is_callable(then)) return {};
  Object* handler = make_function(agent, queue_captured_rejection, 1,
                                  {event.this_value, event[0], make_array(agent, event.from(1))});
  TRY(call(agent, then, result, {Value::undefined(), handler}));
  return {};
}

Thrown throw_unhandled_error(Agent& agent, Value error) {
  if (TRY(instance_of(agent, error, agent.intrinsic(kErrorConstructor)))) {
    return agent.throw_value(error);
  }
  Object* wrapper = make_node_error(agent, kErrorPrototype, "ERR_UNHANDLED_ERROR"_s,
                                    "Unhandled error. (" + TRY(inspect(agent, error)) + ")");
  wrapper->append(agent, "context"_s, error);
  return agent.throw_value(wrapper);
}

// Before Node 26 that is by the listener's own `apply`.
Completion<Value> apply_listener(Agent& agent, Value listener, Value emitter, Arguments arguments) {
  if (agent.rules.has(Change::EmitIgnoresOwnApply) ||
      peek(agent, listener.as_object(), "apply"_s).as_if<NativeFunction>() != nullptr) {
    return call(agent, listener, emitter, arguments);
  }
  return invoke_method(agent, listener, "apply"_s, {emitter, make_array(agent, arguments)});
}

Completion<void> notify(Agent& agent, const Call& event, Value listener) {
  if (has_body(listener, ignore_event)) return {};
  const Value emitter = event.this_value;
  agent.recorder.note_listener();
  const Value result = TRY(apply_listener(agent, listener, emitter, event.from(1)));
  if (result.is_nullish() || !to_boolean(TRY(get(agent, emitter, &kCapture)))) return {};
  if (capture_rejection(agent, event, result).threw()) {
    TRY(invoke_method(agent, emitter, "emit"_s, {"error"_s, agent.exception()}));
  }
  return {};
}

// From Node 24 an array of listeners counts the emits that are going through it, and is copied when
// it changes under one. Before, each emit works on a copy.
Array* make_listener_list(Agent& agent, Arguments listeners) {
  Array* list = make_array(agent, listeners);
  if (agent.rules.has(Change::EmitDoesNotCopyListeners))
    list->append(agent, &kEmitting, Value::number(0));
  return list;
}

double emits_through(Agent& agent, Array& list) {
  const Value count = peek(agent, &list, &kEmitting);
  return count.is_number() ? count.as_number() : std::nan("");
}

// ensureMutableListenerArray
Completion<Value> changeable_list(Agent& agent, Value events, PropertyKey type, Value entry) {
  auto* list = entry.as_if<Array>();
  if (list == nullptr || !(emits_through(agent, *list) > 0)) return entry;
  Array* copy = make_listener_list(agent, listeners_in(entry));
  if (to_boolean(peek(agent, list, "warned"_s))) copy->put(agent, "warned"_s, Value::boolean(true));
  TRY(set(agent, events, type, copy));
  return copy;
}

Completion<void> notify_all(Agent& agent, const Call& event, Value entry) {
  const Arguments listeners = listeners_in(entry);
  auto* list = entry.as_if<Array>();
  if (list == nullptr || !agent.rules.has(Change::EmitDoesNotCopyListeners)) {
    for (const Value listener : HeapVector<Value>(agent.heap, listeners)) {
      TRY(notify(agent, event, listener));
    }
    return {};
  }
  list->put(agent, &kEmitting, Value::number(emits_through(agent, *list) + 1));
  bool threw = false;
  for (std::size_t index = 0; !threw && index < list->elements().size(); ++index) {
    const Value listener = list->elements()[index];
    if (!is_callable(listener)) unsupported("an entry of `_events` that is not made of functions");
    threw = notify(agent, event, listener).threw();
  }
  list->put(agent, &kEmitting, Value::number(emits_through(agent, *list) - 1));
  if (threw) return Thrown{};
  return {};
}

Completion<Value> emit(Agent& agent, const Call& event) {
  const Value emitter = event.this_value;
  const Value events = TRY(events_of(agent, emitter));
  if (same_value(event[0], "error"_s)) {
    if (!events.is_undefined() && TRY(has_entry(agent, events, &kErrorMonitor))) {
      std::vector<Value> monitored(event.arguments.begin(), event.arguments.end());
      monitored[0] = &kErrorMonitor;
      TRY(call(agent, TRY(get(agent, emitter, "emit"_s)), emitter, monitored));
    }
    if (events.is_undefined() || !TRY(has_entry(agent, events, "error"_s))) {
      return throw_unhandled_error(agent, event[1]);
    }
  }
  if (events.is_undefined()) return Value::boolean(false);
  const Value entry = TRY(get(agent, events, TRY(to_property_key(agent, event[0]))));
  TRY(notify_all(agent, event, entry));
  return Value::boolean(!entry.is_undefined());
}

template <bool AtFront>
Completion<Value> add_listener(Agent& agent, const Call& call) {
  const Value emitter = call.this_value;
  const Value listener = TRY(require_function(agent, call[1], "listener"));
  Value events = TRY(events_of(agent, emitter));
  if (events.is_undefined()) {
    events = TRY(reset_events(agent, emitter));
  } else if (TRY(has_entry(agent, events, "newListener"_s))) {
    TRY(invoke_method(agent, emitter, "emit"_s,
                      {"newListener"_s, call[0], TRY(unwrapped(agent, listener))}));
    events = TRY(events_of(agent, emitter));
  }
  const PropertyKey type = TRY(to_property_key(agent, call[0]));
  // No process can catch those two signals.
  if ((type == "multipleResolves"_s || type == "SIGKILL"_s || type == "SIGSTOP"_s) &&
      same_value(emitter, object_or_null(agent.existing(kProcess)))) {
    unsupported("the event `" + key_to_text(type) + "`");
  }
  Value entry = TRY(get(agent, events, type));
  if (entry.is_undefined()) {
    TRY(set(agent, events, type, listener));
    TRY(count_event(agent, emitter, 1));
    return emitter;
  }
  if (is_callable(entry)) {
    entry = make_listener_list(agent,
                               AtFront ? std::array{listener, entry} : std::array{entry, listener});
    TRY(set(agent, events, type, entry));
  } else {
    if (entry.as_if<Array>() == nullptr) unsupported("an entry of `_events` that is no array");
    entry = TRY(changeable_list(agent, events, type, entry));
    TRY(invoke_method(agent, entry, AtFront ? "unshift"_s : "push"_s, {listener}));
  }
  TRY(check_emitter_limit(agent, emitter, *entry.as_if<Array>(), call[0]));
  return emitter;
}

// _onceWrap. Captures the emitter, the event, the listener and whether it has been called.
Completion<Value> call_once(Agent& agent, const Call& event) {
  if (std::exchange(event.captured(3), Value::boolean(true)).as_boolean()) return Value();
  TRY(invoke_method(agent, event.captured(0), "removeListener"_s,
                    {event.captured(1), event.callee}));
  if (!agent.rules.has(Change::EmitDoesNotCopyListeners)) {
    require_original(agent, *agent.intrinsic(kFunctionPrototype),
                     event.arguments.empty() ? "call"_s : "apply"_s);
  }
  return call(agent, event.captured(2), event.captured(0), event.arguments);
}

template <bool AtFront>
Completion<Value> add_listener_once(Agent& agent, const Call& call) {
  TRY(require_function(agent, call[1], "listener"));
  Object* wrapper = make_function(
      agent, call_once, 0, {call.this_value, call[0], call[1], Value::boolean(false)},
      agent.rules.has(Change::EmitDoesNotCopyListeners) ? "wrapper"_s : "bound onceWrapper"_s);
  wrapper->append(agent, "listener"_s, call[1]);
  TRY(invoke_method(agent, call.this_value, AtFront ? "prependListener"_s : "on"_s,
                    {call[0], wrapper}));
  return call.this_value;
}

// Node replaces the last entry's table rather than empty it, so an `emit` that is under way keeps
// the old one. True if it has done that, or has kept the key.
Completion<bool> remove_entry(Agent& agent, Value emitter, Value events, PropertyKey type,
                              bool heeds_shape) {
  const bool was_last = TRY(count_event(agent, emitter, -1)) == 0;
  if (heeds_shape && to_boolean(TRY(get(agent, emitter, &kShapeMode)))) {
    TRY(set(agent, events, type, Value::undefined()));
  } else if (was_last) {
    TRY(replace_events(agent, emitter));
  } else {
    TRY(delete_property_or_throw(agent, TRY(to_object(agent, events)), type));
    return false;
  }
  return true;
}

// False if the listener is not in the list.
Completion<bool> remove_from_list(Agent& agent, Value events, PropertyKey type, Value entry,
                                  Value listener) {
  entry = TRY(changeable_list(agent, events, type, entry));
  for (std::size_t index = listeners_in(entry).size(); index-- > 0;) {
    agent.count_steps();
    auto& list = *entry.as_if<Array>();
    if (index >= list.elements().size() ||
        !TRY(answers_to(agent, list.elements()[index], listener))) {
      continue;
    }
    if (index == 0) require_original(agent, list, "shift"_s);
    list.erase(static_cast<std::uint32_t>(index), 1);
    if (list.length() == 1) TRY(set(agent, events, type, list.elements()[0]));
    return true;
  }
  return false;
}

Completion<Value> remove_listener(Agent& agent, const Call& call) {
  const Value emitter = call.this_value;
  Value listener = TRY(require_function(agent, call[1], "listener"));
  const Value events = TRY(events_of(agent, emitter));
  if (events.is_undefined()) return emitter;
  const PropertyKey type = TRY(to_property_key(agent, call[0]));
  const Value entry = TRY(get(agent, events, type));
  if (is_callable(entry)) {
    if (!TRY(answers_to(agent, entry, listener))) return emitter;
    if (TRY(remove_entry(agent, emitter, events, type, true)) &&
        !agent.rules.has(Change::LastRemovalIsReported))
      return emitter;
    listener = TRY(unwrapped(agent, entry));
  } else {
    if (!TRY(remove_from_list(agent, events, type, entry, listener))) return emitter;
    if (node_host(agent).rules().removal_unwraps_listener)
      listener = TRY(unwrapped(agent, listener));
  }
  // Node's own listener asks whether a signal is still to be caught.
  if (emitter.is_object() && emitter.as_object() == agent.existing(kProcess) &&
      key_to_text(type).starts_with("SIG")) {
    require_original(agent, *emitter.as_object(), "listenerCount"_s);
  }
  if (TRY(has_entry(agent, events, "removeListener"_s))) {
    TRY(invoke_method(agent, emitter, "emit"_s, {"removeListener"_s, call[0], listener}));
  }
  return emitter;
}

// Each is removed by `removeListener`, the newest first, and that event's own listeners last.
Completion<void> remove_all_aloud(Agent& agent, const Call& call, Value events) {
  const Value emitter = call.this_value;
  if (!call.arguments.empty()) {
    const Value entry = TRY(get(agent, events, TRY(to_property_key(agent, call[0]))));
    for (std::size_t index = listeners_in(entry).size(); index-- > 0;) {
      const Arguments left = listeners_in(entry);
      TRY(invoke_method(agent, emitter, "removeListener"_s,
                        {call[0], index < left.size() ? left[index] : Value()}));
    }
    return {};
  }
  const std::vector<PropertyKey> types = TRY(TRY(to_object(agent, events))->own_keys(agent));
  for (const PropertyKey type : types) {
    if (type == "removeListener"_s) continue;
    TRY(invoke_method(agent, emitter, "removeAllListeners"_s, {key_to_value(agent, type)}));
  }
  TRY(invoke_method(agent, emitter, "removeAllListeners"_s, {"removeListener"_s}));
  TRY(reset_events(agent, emitter));
  return set_shape_mode(agent, emitter, false);
}

Completion<Value> remove_all_listeners(Agent& agent, const Call& call) {
  const Value emitter = call.this_value;
  const Value events = TRY(events_of(agent, emitter));
  if (events.is_undefined()) return emitter;
  require_known_listeners(agent, emitter, call.arguments.empty() ? "exit"_s : call[0]);
  if (TRY(has_entry(agent, events, "removeListener"_s))) {
    TRY(remove_all_aloud(agent, call, events));
    return emitter;
  }
  if (call.arguments.empty()) {
    TRY(reset_events(agent, emitter));
  } else if (const PropertyKey type = TRY(to_property_key(agent, call[0]));
             TRY(has_entry(agent, events, type))) {
    TRY(remove_entry(agent, emitter, events, type, false));
  }
  TRY(set_shape_mode(agent, emitter, false));
  return emitter;
}

template <bool Raw>
Completion<Value> list_listeners(Agent& agent, const Call& call) {
  require_known_listeners(agent, call.this_value, call[0]);
  const Value entry = TRY(entry_of(agent, call.this_value, call[0]));
  Array* list = make_array(agent, listeners_in(entry));
  if (!Raw) {
    for (Value& listener : list->elements()) listener = TRY(unwrapped(agent, listener));
  }
  return list;
}

Completion<Value> count_listeners(Agent& agent, const Call& call) {
  require_known_listeners(agent, call.this_value, call[0]);
  const Value entry = TRY(entry_of(agent, call.this_value, call[0]));
  if (call[1].is_nullish() || !agent.rules.has(Change::ListenerCountTakesListener)) {
    return Value::number(static_cast<double>(listeners_in(entry).size()));
  }
  double count = 0;
  for (const Value listener : HeapVector<Value>(agent.heap, listeners_in(entry))) {
    if (TRY(answers_to(agent, listener, call[1]))) ++count;
  }
  return Value::number(count);
}

Completion<Value> event_names(Agent& agent, const Call& call) {
  require_known_listeners(agent, call.this_value);
  Array* names = make_array(agent);
  const Value count = TRY(get(agent, call.this_value, "_eventsCount"_s));
  if (same_value(count, Value::number(0))) return names;
  const Value events = TRY(events_of(agent, call.this_value));
  if (!events.is_object() || !count.is_number() || !(count.as_number() > 0)) {
    unsupported("eventNames of an emitter whose state is corrupt");
  }
  const std::vector<PropertyKey> types = TRY(events.as_object()->own_keys(agent));
  for (const PropertyKey type : types) {
    if (agent.rules.has(Change::EmitDoesNotCopyListeners) && !TRY(has_entry(agent, events, type)))
      continue;
    names->push(agent.heap, key_to_value(agent, type));
  }
  return names;
}

// A function of the module that asks an emitter. Its answer for an event target is not modelled.
template <AsciiLiteral Method>
Completion<Value> ask_emitter(Agent& agent, const Call& call) {
  const String* name = &kLiteralString<Method>;
  if (!is_callable(TRY(get(agent, call[0], name)))) unsupported("this question about listeners");
  return invoke_method(agent, call[0], name, {call[1]});
}

Completion<Value> get_listener_limit(Agent& agent, const Call& call) {
  if (!call[0].is_object() || !is_callable(TRY(get(agent, call[0], "getMaxListeners"_s))) ||
      dynamic_cast<web::EventTarget*>(call[0].as_object()) != nullptr) {
    unsupported("this question about listeners");
  }
  return get_own_listener_limit(agent, {.this_value = call[0]});
}

Value rejection_symbol(Agent& agent, Object& /*holder*/) {
  return register_symbol(agent, "nodejs.rejection"_s);
}

const Intrinsic kAddListener(shared_method<"addListener", 2, add_listener<false>>);
const Intrinsic kRemoveListener(shared_method<"removeListener", 2, remove_listener>);

Value nothing(Agent& /*agent*/, Object& /*holder*/) { return Value::undefined(); }

constexpr std::array kMethods{
    intrinsic("constructor"_s, kEventEmitterConstructor).replaceable(),
    computed("_events"_s, nothing, kPlain).replaceable(),
    constant<0.0>("_eventsCount"_s).with(kPlain).replaceable(),
    computed("_maxListeners"_s, nothing, kPlain).replaceable(),
    exported("setMaxListeners"_s, 1, set_own_listener_limit),
    exported("getMaxListeners"_s, 0, get_own_listener_limit),
    exported("emit"_s, 1, emit),
    exported("addListener"_s, kAddListener),
    exported("on"_s, kAddListener),
    exported("prependListener"_s, 2, add_listener<true>),
    exported("once"_s, 2, add_listener_once<false>),
    exported("prependOnceListener"_s, 2, add_listener_once<true>),
    exported("removeListener"_s, kRemoveListener),
    exported("off"_s, kRemoveListener),
    exported("removeAllListeners"_s, 1, remove_all_listeners),
    exported("listeners"_s, 1, list_listeners<false>),
    exported("rawListeners"_s, 1, list_listeners<true>),
    exported("listenerCount"_s, 2, count_listeners),
    exported("eventNames"_s, 0, event_names),
};

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kEventEmitterPrototype),
    exported("EventEmitter"_s, kEventEmitterConstructor),
    exported("once"_s, 2, events_once),
    exported("on"_s, 2, events_on).since(Change::Node12Additions),
    computed(
        "errorMonitor"_s, [](Agent&, Object&) -> Value { return &kErrorMonitor; }, kPlain)
        .replaceable()
        .since(Change::Node12Additions),
    accessor("defaultMaxListeners"_s, get_default_listener_limit, set_default_listener_limit)
        .with(kEnumerable),
    exported("setMaxListeners"_s, 0, set_listener_limits).since(Change::Node16Additions),
    exported("listenerCount"_s, 2, ask_emitter<"listenerCount">),
    exported("getEventListeners"_s, 2, ask_emitter<"listeners">).since(Change::Node16Additions),
    method("getMaxListeners"_s, 1, get_listener_limit).with(kPlain).since(Change::Node18Additions),
    computed("captureRejectionSymbol"_s, rejection_symbol, kPlain).since(Change::Node12Additions),
    accessor("captureRejections"_s, get_default_capture, set_default_capture)
        .with(kEnumerable)
        .since(Change::Node12Additions),
    missing("addAbortListener usingDomains EventEmitterAsyncResource init "
            "kMaxEventTargetListeners kMaxEventTargetListenersWarned")
        .with(kPlain),
};

}  // namespace

const Intrinsic kEventEmitterPrototype(table_object<kMethods, kObjectPrototype>);
const Intrinsic kEventEmitterConstructor([](Agent& agent) -> Object* {
  return make_constructor(agent, "EventEmitter"_s, 1, construct_emitter, kStatics);
});

Completion<Value> ignore_event(Agent& /*agent*/, const Call& /*call*/) { return Value(); }

bool has_replaced_emit(Agent& agent, Object& emitter) {
  return is_replaced(agent, &emitter, "emit"_s, emit);
}

bool has_replaced_listening(Agent& agent) {
  if (agent.existing(kEventEmitterConstructor) == nullptr) return false;
  Object* methods = agent.existing(kEventEmitterPrototype);
  return is_replaced(agent, methods, "on"_s, add_listener<false>) ||
         is_replaced(agent, methods, "once"_s, add_listener_once<false>) ||
         is_replaced(agent, methods, "removeListener"_s, remove_listener) ||
         is_replaced(agent, methods, "listenerCount"_s, count_listeners);
}

}  // namespace tickwise::node
