#include "model/host/web/event.h"

#include <array>

#include "model/builtins/support.h"
#include "model/host/bound_method.h"

namespace tickwise::web {
namespace {

Completion<WebEvent*> construct_event(Agent& agent, const Call& call, const Intrinsic& fallback) {
  Object* prototype = TRY(prototype_for_instance(agent, call, fallback));
  if (call.arguments.empty() || !(call[1].is_undefined() || call[1].is_object())) {
    unsupported("an event made from invalid arguments");
  }
  auto* event = agent.make<WebEvent>(prototype, TRY(to_string(agent, call[0])));
  if (call[1].is_object()) {
    event->bubbles = to_boolean(TRY(get(agent, call[1], "bubbles"_s)));
    event->is_cancelable = to_boolean(TRY(get(agent, call[1], "cancelable"_s)));
    event->is_composed = to_boolean(TRY(get(agent, call[1], "composed"_s)));
  }
  return event;
}

Completion<Value> construct_plain_event(Agent& agent, const Call& call) {
  return TRY(construct_event(agent, call, kEventPrototype));
}

template <const Intrinsic& Prototype, AsciiLiteral Option>
Completion<Value> construct_event_with_payload(Agent& agent, const Call& call) {
  WebEvent* event = TRY(construct_event(agent, call, Prototype));
  const Value payload =
      call[1].is_object() ? TRY(get(agent, call[1], &kLiteralString<Option>)) : Value::undefined();
  if (!payload.is_undefined()) event->payload = payload;
  return event;
}

template <auto Field>
Completion<Value> field(Agent& /*agent*/, const Call& call) {
  return receiver<WebEvent>(call).*Field;
}

template <auto Field>
Completion<Value> flag(Agent& /*agent*/, const Call& call) {
  return Value::boolean(receiver<WebEvent>(call).*Field);
}

Completion<Value> event_phase(Agent& /*agent*/, const Call& call) {
  return Value::number(static_cast<int>(receiver<WebEvent>(call).phase));
}

template <bool Immediately>
Completion<Value> stop_propagation(Agent& /*agent*/, const Call& call) {
  auto& event = receiver<WebEvent>(call);
  event.stops_propagation = true;
  event.stops_immediately |= Immediately;
  return Value::undefined();
}

Completion<Value> prevent_default(Agent& /*agent*/, const Call& call) {
  auto& event = receiver<WebEvent>(call);
  event.is_canceled |= event.is_cancelable && !event.is_in_passive_listener;
  return Value::undefined();
}

constexpr Builtin attribute(Builtin::Name name, NativeBody getter) {
  return accessor(name, getter).with(kEnumerable | kConfigurable);
}

constexpr std::array kEventRows{
    intrinsic("constructor"_s, kEventConstructor).replaceable(),
    attribute("type"_s, field<&WebEvent::type>),
    attribute("target"_s, field<&WebEvent::target>).replaceable(),
    attribute("srcElement"_s, field<&WebEvent::target>).replaceable(),
    attribute("currentTarget"_s, field<&WebEvent::current_target>).replaceable(),
    attribute("eventPhase"_s, event_phase).replaceable(),
    attribute("bubbles"_s, flag<&WebEvent::bubbles>).replaceable(),
    attribute("cancelable"_s, flag<&WebEvent::is_cancelable>).replaceable(),
    attribute("composed"_s, flag<&WebEvent::is_composed>).replaceable(),
    attribute("isTrusted"_s, flag<&WebEvent::is_trusted>).replaceable(),
    attribute("defaultPrevented"_s, flag<&WebEvent::is_canceled>),
    method("stopPropagation"_s, 0, stop_propagation<false>).with(kPlain).replaceable(),
    method("stopImmediatePropagation"_s, 0, stop_propagation<true>).with(kPlain).replaceable(),
    method("preventDefault"_s, 0, prevent_default).with(kPlain).replaceable(),
    to_string_tag<"Event">(),
    missing("timeStamp composedPath returnValue cancelBubble initEvent").with(kPlain),
};
constexpr std::array kEventStatics{
    function_basics(),
    prototype_is(kEventPrototype),
    constant<0.0>("NONE"_s),
    constant<1.0>("CAPTURING_PHASE"_s),
    constant<2.0>("AT_TARGET"_s),
    constant<3.0>("BUBBLING_PHASE"_s),
};

constexpr std::array kCustomEventRows{
    intrinsic("constructor"_s, kCustomEventConstructor).replaceable(),
    attribute("detail"_s, field<&WebEvent::payload>).replaceable(),
    to_string_tag<"CustomEvent">(),
};
constexpr std::array kCustomEventStatics{function_basics(), prototype_is(kCustomEventPrototype)};

constexpr std::array kMessageEventRows{
    intrinsic("constructor"_s, kMessageEventConstructor).replaceable(),
    attribute("data"_s, field<&WebEvent::payload>).replaceable(),
    to_string_tag<"MessageEvent">(),
    missing("origin lastEventId source ports initMessageEvent").with(kPlain),
};
constexpr std::array kMessageEventStatics{function_basics(), prototype_is(kMessageEventPrototype)};

}  // namespace

const Intrinsic kEventPrototype(table_object<kEventRows, kObjectPrototype>);
const Intrinsic kCustomEventPrototype(table_object<kCustomEventRows, kEventPrototype>);
const Intrinsic kMessageEventPrototype(table_object<kMessageEventRows, kEventPrototype>);
const Intrinsic kEventConstructor(
    constructor_object<"Event", 1, construct_plain_event, kEventStatics>);
const Intrinsic kCustomEventConstructor([](Agent& agent) -> Object* {
  return make_constructor(agent, "CustomEvent"_s, 1,
                          construct_event_with_payload<kCustomEventPrototype, "detail">,
                          kCustomEventStatics, agent.intrinsic(kEventConstructor));
});
const Intrinsic kMessageEventConstructor([](Agent& agent) -> Object* {
  return make_constructor(agent, "MessageEvent"_s, 1,
                          construct_event_with_payload<kMessageEventPrototype, "data">,
                          kMessageEventStatics, agent.intrinsic(kEventConstructor));
});

void WebEvent::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer(type, payload, target, current_target, phase, bubbles, is_cancelable, is_composed,
         is_trusted, is_canceled, is_in_passive_listener, stops_propagation, stops_immediately);
}

WebEvent& make_event(Agent& agent, const Intrinsic& prototype, const String* type, Value payload) {
  auto* event = agent.make<WebEvent>(agent.intrinsic(prototype), type);
  event->payload = payload;
  return *event;
}

}  // namespace tickwise::web
