#include "model/host/browser/window.h"

#include <array>

#include "model/async/jobs.h"
#include "model/builtins/builtins.h"
#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/dom/interfaces.h"
#include "model/host/browser/dom/mutation_observer.h"
#include "model/host/browser/dom/node.h"
#include "model/host/browser/errors.h"
#include "model/host/browser/fetch.h"
#include "model/host/browser/idle.h"
#include "model/host/browser/layout_observers.h"
#include "model/host/browser/messaging.h"
#include "model/host/browser/real_names.h"
#include "model/host/browser/rendering.h"
#include "model/host/browser/scheduler.h"
#include "model/host/browser/timers.h"
#include "model/host/queue_microtask.h"
#include "model/host/web/abort.h"
#include "model/host/web/dom_exception.h"
#include "model/host/web/event.h"
#include "model/host/web/structured_clone.h"
#include "model/runtime/printing.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

// https://html.spec.whatwg.org/#named-access-on-the-window-object
class NamedElements final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "WindowProperties", .exotic = true};

  explicit NamedElements(Object* prototype) : Object(prototype, kClass) {}

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override {
    DomNode* element = key.is_name() ? find_by_id(agent, key.as_name()) : nullptr;
    if (element == nullptr) return std::nullopt;
    return PropertyDescriptor::data(element, kHidden);
  }
};

class Window final : public EventTarget {
 public:
  static constexpr ObjectClass kClass{"Window"};
  using EventTarget::EventTarget;

  // A script may take for its own a name that the model lacks, if assigning to it just replaces it.
  Completion<bool> set(Agent& agent, PropertyKey key, Value value, Value receiver) override {
    const Property* own = find_own(agent, key);
    if (own == nullptr || own->kind != Property::Kind::Missing ||
        !is_replaceable(key.as_name()->view())) {
      return EventTarget::set(agent, key, value, receiver);
    }
    put(agent, key, value);
    return true;
  }

 private:
  static bool is_replaceable(std::u16string_view name) {
    const bool is_interface = name.front() >= 'A' && name.front() <= 'Z';
    return is_interface || has_word(
                               u"atob blur btoa close confirm event external find focus frames "
                               u"length menubar moveBy moveTo navigation open origin parent print "
                               u"prompt screen scroll scrollBy scrollTo stop toolbar",
                               name);
  }
};

// It prints, and the user dismisses it at once.
Completion<Value> alert(Agent& agent, const Call& call) {
  const Value text = call.arguments.empty() ? ""_s : TRY(to_string_value(agent, call[0]));
  print(agent, Stream::Out, TRY(concatenate_text(agent, text, "\n"_s)));
  return Value::undefined();
}

// Called by its bare name, a method of EventTarget works on the window.
template <AsciiLiteral Name>
constexpr Builtin window_method(std::uint8_t length) {
  return method(&kLiteralString<Name>, length, [](Agent& agent, const Call& given) {
    const Value inherited =
        peek(agent, agent.intrinsic(kEventTargetPrototype), &kLiteralString<Name>);
    return call(agent, inherited,
                given.this_value.is_nullish() ? agent.realm->global : given.this_value,
                given.arguments);
  });
}

constexpr Builtin window_itself(const String* name) {
  return computed(name, [](Agent&, Object& window) -> Value { return &window; });
}

constexpr std::array kPerformanceRows{
    method("now"_s, 0,
           [](Agent& agent, const Call&) -> Completion<Value> {
             return agent.host().read_clock(agent, ClockKind::Monotonic);
           }),
    missing(real_names::kPerformance),
};
const Intrinsic kWindowPerformance([](Agent& agent) {
  static constexpr ObjectClass kPerformanceClass{"Performance"};
  return agent.make<Object>(agent.intrinsic(kObjectPrototype), kPerformanceClass, kPerformanceRows);
});

// Whatever is assigned to the window's `name` becomes a string.
constexpr Symbol kNameKey{.description = "#name"_s, .is_private = true};

Completion<Value> window_name(Agent& agent, const Call& /*call*/) {
  const Property* name = agent.realm->global->find_own(agent, &kNameKey);
  return name != nullptr ? name->value : ""_s;
}

Completion<Value> set_window_name(Agent& agent, const Call& call) {
  agent.realm->global->put(agent, &kNameKey, TRY(to_string_value(agent, call[0])));
  return Value::undefined();
}

constexpr std::array kGlobals{
    intrinsic("console"_s, kConsole),
    include(kWindowTimerGlobals),
    method("queueMicrotask"_s, 1, queue_microtask<>),
    include(kLanguageGlobals),
    window_itself("window"_s).with(kEnumerable),
    window_itself("self"_s),
    intrinsic("document"_s, kDocument).with(kEnumerable),
    intrinsic("performance"_s, kWindowPerformance),
    accessor("name"_s, window_name, set_window_name),
    method("alert"_s, 0, alert),
    method("structuredClone"_s, 1, structured_clone),
    window_method<"addEventListener">(2),
    window_method<"removeEventListener">(2),
    window_method<"dispatchEvent">(1),
    include(kPointerHandlers),
    include(kErrorGlobals),
    include(kFetchGlobals),
    include(kFrameGlobals),
    include(kIdleGlobals),
    include(kLayoutObserverGlobals),
    include(kMessagingGlobals),
    include(kSchedulerGlobals),
    intrinsic("MutationObserver"_s, kMutationObserverConstructor),
    intrinsic("AbortController"_s, kAbortControllerConstructor),
    intrinsic("AbortSignal"_s, kAbortSignalConstructor),
    intrinsic("CustomEvent"_s, kCustomEventConstructor),
    intrinsic("DOMException"_s, kDomExceptionConstructor),
    intrinsic("Event"_s, kEventConstructor),
    intrinsic("EventTarget"_s, kEventTargetConstructor),
    intrinsic("MessageEvent"_s, kMessageEventConstructor),
    to_string_tag<"Window">(),
    missing(real_names::kWindow),
};

}  // namespace

Object* make_window(Agent& agent) {
  return agent.make<Window>(agent.make<NamedElements>(agent.intrinsic(kEventTargetPrototype)),
                            Window::kClass, kGlobals);
}

}  // namespace tickwise
