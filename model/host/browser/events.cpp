#include "model/host/browser/events.h"

#include <array>

#include "model/host/browser/event_targets.h"
#include "model/host/browser/real_names.h"

namespace tickwise::browser {
namespace {

extern const Interface kCustomEvent;
extern const Interface kUiEvent;
extern const Interface kPointerEvent;
extern const Interface kKeyboardEvent;

template <auto Field>
Completion<Value> field(Agent& /*agent*/, const Invocation& call) {
  return receiver<web::WebEvent>(call).*Field;
}

template <auto Field, bool IsSet = true>
Completion<Value> flag(Agent& /*agent*/, const Invocation& call) {
  return Value::boolean(receiver<web::WebEvent>(call).*Field == IsSet);
}

Completion<Value> event_phase(Agent& /*agent*/, const Invocation& call) {
  return Value::number(static_cast<int>(receiver<web::WebEvent>(call).phase));
}

template <bool Immediately>
Completion<Value> stop_propagation(Agent& /*agent*/, const Invocation& call) {
  auto& event = receiver<web::WebEvent>(call);
  event.stops_propagation = true;
  event.stops_immediately |= Immediately;
  return Value::undefined();
}

Completion<Value> prevent_default(Agent& /*agent*/, const Invocation& call) {
  cancel(receiver<web::WebEvent>(call));
  return Value::undefined();
}

// An old attribute that does what a method does, when it is set to one of its two values.
template <bool Trigger, MemberSteps Steps>
Completion<Value> when_set_to(Agent& agent, const Invocation& call) {
  return to_boolean(call[0]) == Trigger ? Steps(agent, call) : Value::undefined();
}

Completion<Value> composed_path(Agent& agent, const Invocation& call) {
  const auto* path = slot(agent, receiver<web::WebEvent>(call), "path"_s).as_if<Array>();
  return path != nullptr ? make_array(agent, path->elements()) : make_array(agent);
}

constexpr std::array kOwnRows{
    attribute<kEventInterface, flag<&web::WebEvent::is_trusted>>("isTrusted"_s).with(kEnumerable)};

// A member of an event's dictionary, which becomes the slot of the same name.
struct InitMember {
  enum class Type : std::uint8_t { Any, AnyOrNull, Flag, Text, Long, NoObject };

  const Interface* of;
  const String* name;
  Type type;
};
using Type = InitMember::Type;

constexpr auto kInitMembers = std::to_array<InitMember>({
    {&kCustomEvent, "detail"_s, Type::AnyOrNull},
    {&kErrorEventInterface, "colno"_s, Type::Long},
    {&kErrorEventInterface, "error"_s, Type::Any},
    {&kErrorEventInterface, "filename"_s, Type::Text},
    {&kErrorEventInterface, "lineno"_s, Type::Long},
    {&kErrorEventInterface, "message"_s, Type::Text},
    {&kMessageEventInterface, "data"_s, Type::AnyOrNull},
    {&kMessageEventInterface, "source"_s, Type::NoObject},
    {&kUiEvent, "altKey"_s, Type::Flag},
    {&kUiEvent, "ctrlKey"_s, Type::Flag},
    {&kUiEvent, "metaKey"_s, Type::Flag},
    {&kUiEvent, "shiftKey"_s, Type::Flag},
    {&kMouseEventInterface, "button"_s, Type::Long},
    {&kMouseEventInterface, "relatedTarget"_s, Type::NoObject},
    {&kKeyboardEvent, "code"_s, Type::Text},
    {&kKeyboardEvent, "key"_s, Type::Text},
});

Completion<Value> convert(Agent& agent, Type type, Value given) {
  if (type == Type::Any) return given;
  if (type == Type::Flag) return Value::boolean(to_boolean(given));
  if (type == Type::Text) return given.is_undefined() ? ""_s : to_string_value(agent, given);
  if (type == Type::Long) {
    const double number = given.is_undefined() ? 0 : TRY(to_number(agent, given));
    if (number != (to_uint32(number) & 0x7FFFU)) unsupported("this number in an event");
    return Value::number(to_uint32(number));
  }
  if (type == Type::NoObject && !given.is_nullish()) unsupported("an event with a second target");
  return given.is_undefined() ? Value::null() : given;
}

Completion<Value> construct_event(Agent& agent, const Invocation& call) {
  auto& event = instantiate<web::WebEvent>(agent, call, TRY(to_string(agent, call[0])), kOwnRows);
  const std::string type = to_utf8(call.interface->name) + "Init";
  const Dictionary init(call, 1, type);
  if (implements(agent, &event, kUiEvent) || call.interface == &kMessageEventInterface)
    TRY(init.require_only_data(agent));
  event.bubbles = TRY(init.flag(agent, "bubbles"_s));
  event.is_cancelable = TRY(init.flag(agent, "cancelable"_s));
  event.is_composed = TRY(init.flag(agent, "composed"_s));
  for (const InitMember& member : kInitMembers) {
    if (!implements(agent, &event, *member.of)) continue;
    set_slot(agent, event, member.name,
             TRY(convert(agent, member.type, TRY(init.member(agent, member.name)))));
  }
  return &event;
}

constexpr std::array kPhases{
    constant<0.0>("NONE"_s).with(kEnumerable),
    constant<1.0>("CAPTURING_PHASE"_s).with(kEnumerable),
    constant<2.0>("AT_TARGET"_s).with(kEnumerable),
    constant<3.0>("BUBBLING_PHASE"_s).with(kEnumerable),
};
constexpr BuiltinTable kPhaseTable = kPhases;
constexpr std::array kEventStatics{function_basics(), include(kPhaseTable).replaceable()};

constexpr std::array kEventRows{
    attribute<kEventInterface, field<&web::WebEvent::type>>("type"_s),
    attribute<kEventInterface, field<&web::WebEvent::target>>("target"_s),
    attribute<kEventInterface, field<&web::WebEvent::target>>("srcElement"_s),
    attribute<kEventInterface, field<&web::WebEvent::current_target>>("currentTarget"_s),
    attribute<kEventInterface, event_phase>("eventPhase"_s),
    attribute<kEventInterface, flag<&web::WebEvent::bubbles>>("bubbles"_s),
    attribute<kEventInterface, flag<&web::WebEvent::is_cancelable>>("cancelable"_s),
    attribute<kEventInterface, flag<&web::WebEvent::is_composed>>("composed"_s),
    attribute<kEventInterface, flag<&web::WebEvent::is_canceled>>("defaultPrevented"_s),
    attribute<kEventInterface, flag<&web::WebEvent::is_canceled, false>,
              when_set_to<false, prevent_default>>("returnValue"_s),
    attribute<kEventInterface, flag<&web::WebEvent::stops_propagation>,
              when_set_to<true, stop_propagation<false>>>("cancelBubble"_s),
    operation<kEventInterface, stop_propagation<false>>("stopPropagation"_s, 0),
    operation<kEventInterface, stop_propagation<true>>("stopImmediatePropagation"_s, 0),
    operation<kEventInterface, prevent_default>("preventDefault"_s, 0),
    operation<kEventInterface, composed_path>("composedPath"_s, 0),
    include(kPhaseTable).replaceable(),
    missing("timeStamp initEvent"),
};
constexpr std::array kCustomRows{slot_attribute<kCustomEvent, "detail">(),
                                 missing("initCustomEvent")};
constexpr std::array kErrorRows{
    slot_attribute<kErrorEventInterface, "message">(),
    slot_attribute<kErrorEventInterface, "error">(),
    slot_attribute<kErrorEventInterface, "filename">(),
    slot_attribute<kErrorEventInterface, "lineno">(),
    slot_attribute<kErrorEventInterface, "colno">(),
};
constexpr std::array kMessageRows{
    slot_attribute<kMessageEventInterface, "data">(),
    slot_attribute<kMessageEventInterface, "source">(),
    missing("origin lastEventId ports userActivation initMessageEvent"),
};
constexpr std::array kRejectionRows{slot_attribute<kRejectionEventInterface, "promise">(),
                                    slot_attribute<kRejectionEventInterface, "reason">()};
constexpr std::array kPriorityChangeRows{
    slot_attribute<kPriorityChangeEventInterface, "previousPriority">()};
constexpr std::array kSubmitRows{slot_attribute<kSubmitEventInterface, "submitter">()};
constexpr std::array kUiRows{
    missing("view detail sourceCapabilities which initUIEvent pseudoTarget")};

template <const Interface& Of>
constexpr std::array kModifierRows{slot_attribute<Of, "altKey">(), slot_attribute<Of, "ctrlKey">(),
                                   slot_attribute<Of, "metaKey">(),
                                   slot_attribute<Of, "shiftKey">()};
template <const Interface& Of>
constexpr BuiltinTable kModifiers = kModifierRows<Of>;

constexpr std::array kMouseRows{
    slot_attribute<kMouseEventInterface, "button">(),
    slot_attribute<kMouseEventInterface, "relatedTarget">(),
    include(kModifiers<kMouseEventInterface>),
    missing(real_names::kMouseEvent),
};
constexpr std::array kPointerRows{missing(real_names::kPointerEvent)};
constexpr Builtin kKeyLocations = missing(
    "DOM_KEY_LOCATION_STANDARD DOM_KEY_LOCATION_LEFT DOM_KEY_LOCATION_RIGHT "
    "DOM_KEY_LOCATION_NUMPAD");
constexpr std::array kKeyboardRows{
    slot_attribute<kKeyboardEvent, "key">(),
    slot_attribute<kKeyboardEvent, "code">(),
    include(kModifiers<kKeyboardEvent>),
    missing("location repeat isComposing charCode keyCode getModifierState initKeyboardEvent"),
    kKeyLocations,
};
constexpr std::array kKeyboardStatics{function_basics(), kKeyLocations};

const Interface kCustomEvent{"CustomEvent"_s, &kEventInterface, kCustomRows, construct_event, 1};
const Interface kUiEvent{"UIEvent"_s, &kEventInterface, kUiRows, unmodelled_constructor, 1};
const Interface kPointerEvent{"PointerEvent"_s, &kMouseEventInterface, kPointerRows,
                              construct_event, 1};
const Interface kKeyboardEvent{"KeyboardEvent"_s, &kUiEvent, kKeyboardRows,
                               construct_event,   1,         kKeyboardStatics};

constexpr std::array kGlobals{
    exposed<kEventInterface>("Event"_s),
    exposed<kCustomEvent>("CustomEvent"_s),
    exposed<kErrorEventInterface>("ErrorEvent"_s),
    exposed<kMessageEventInterface>("MessageEvent"_s),
    exposed<kRejectionEventInterface>("PromiseRejectionEvent"_s),
    exposed<kPriorityChangeEventInterface>("TaskPriorityChangeEvent"_s),
    exposed<kSubmitEventInterface>("SubmitEvent"_s),
    exposed<kUiEvent>("UIEvent"_s),
    exposed<kMouseEventInterface>("MouseEvent"_s),
    exposed<kPointerEvent>("PointerEvent"_s),
    exposed<kKeyboardEvent>("KeyboardEvent"_s),
    exposed<kEventTargetInterface>("EventTarget"_s),
};

}  // namespace

const Interface kEventInterface{"Event"_s, nullptr, kEventRows, construct_event, 1, kEventStatics};
const Interface kErrorEventInterface{"ErrorEvent"_s, &kEventInterface, kErrorRows, construct_event,
                                     1};
const Interface kMessageEventInterface{"MessageEvent"_s, &kEventInterface, kMessageRows,
                                       construct_event, 1};
const Interface kMouseEventInterface{"MouseEvent"_s, &kUiEvent, kMouseRows, construct_event, 1};
const Interface kPriorityChangeEventInterface{"TaskPriorityChangeEvent"_s, &kEventInterface,
                                              kPriorityChangeRows, unmodelled_constructor, 2};
const Interface kRejectionEventInterface{"PromiseRejectionEvent"_s, &kEventInterface,
                                         kRejectionRows, unmodelled_constructor, 2};
const Interface kSubmitEventInterface{"SubmitEvent"_s, &kEventInterface, kSubmitRows,
                                      unmodelled_constructor, 1};
const BuiltinTable kEventGlobals = kGlobals;

web::WebEvent& make_page_event(Agent& agent, const Interface& interface, const String* type) {
  return instantiate<web::WebEvent>(agent, interface, type, kOwnRows);
}

web::WebEvent& make_pointer_event(Agent& agent, const String* type) {
  const bool is_of_mouse = type->view().starts_with(u"mouse");
  web::WebEvent& event =
      make_page_event(agent, is_of_mouse ? kMouseEventInterface : kPointerEvent, type);
  event.bubbles = event.is_cancelable = event.is_composed = true;
  for (const InitMember& member : kInitMembers) {
    if (implements(agent, &event, *member.of))
      set_slot(agent, event, member.name, MUST(convert(agent, member.type, Value())));
  }
  return event;
}

void cancel(web::WebEvent& event) {
  event.is_canceled |= event.is_cancelable && !event.is_in_passive_listener;
}

}  // namespace tickwise::browser
