#include "model/host/browser/window.h"

#include <array>

#include "model/async/jobs.h"
#include "model/builtins/builtins.h"
#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/errors.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/events.h"
#include "model/host/browser/fetch.h"
#include "model/host/browser/idle.h"
#include "model/host/browser/interfaces.h"
#include "model/host/browser/layout_observers.h"
#include "model/host/browser/messaging.h"
#include "model/host/browser/mutation_observer.h"
#include "model/host/browser/node.h"
#include "model/host/browser/real_names.h"
#include "model/host/browser/rendering.h"
#include "model/host/browser/scheduler.h"
#include "model/host/browser/signals.h"
#include "model/host/browser/timers.h"
#include "model/host/web/dom_exception.h"
#include "model/host/web/structured_clone.h"
#include "model/host/web/text_encoding.h"
#include "model/runtime/printing.h"
#include "model/runtime/variable_text.h"

namespace tickwise::browser {
namespace {

// https://html.spec.whatwg.org/#named-access-on-the-window-object
class NamedElements final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "WindowProperties", .exotic = true};

  explicit NamedElements(Object* prototype) : Object(prototype, kClass) {}

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override {
    DomNode* found = nullptr;
    if (!key.is_symbol() && agent.existing(kDocument) != nullptr) {
      const String* name = key_to_value(agent, key).as_string();
      for (DomNode* node : document_of(agent).descendants(agent)) {
        if (!node->has_value("id"_s, name) &&
            !(node->has_value("name"_s, name) && node->is(u"form img")))
          continue;
        if (found != nullptr) unsupported("a global for several elements, `" + to_utf8(name) + "`");
        found = node;
      }
    }
    if (found == nullptr) return Object::get_own_property(agent, key);
    return PropertyDescriptor::data(found, kHidden);
  }
};

class Window final : public web::EventTarget {
 public:
  static constexpr ObjectClass kClass{"Window"};
  using web::EventTarget::EventTarget;

  // A script may take for its own a name that the model lacks, if assigning to it just replaces it.
  Completion<bool> set(Agent& agent, PropertyKey key, Value value, Value receiver) override {
    const Property* own = find_own(agent, key);
    if (own == nullptr || own->kind != Property::Kind::Missing ||
        !is_replaceable(key.as_name()->view())) {
      return web::EventTarget::set(agent, key, value, receiver);
    }
    put(agent, key, value);
    return true;
  }

  Completion<std::vector<PropertyKey>> own_keys(Agent& /*agent*/) override {
    unsupported("the keys of the window");
  }

 private:
  static bool is_replaceable(std::u16string_view name) {
    const bool is_interface = name.front() >= 'A' && name.front() <= 'Z';
    return is_interface || has_word(
                               u"atob blur btoa close confirm external find focus frames "
                               u"length menubar moveBy moveTo navigation open origin parent print "
                               u"prompt screen scroll scrollBy scrollTo stop toolbar",
                               name);
  }
};

// It prints, and the user dismisses it at once.
Completion<Value> alert(Agent& agent, const Invocation& call) {
  const Value text = call.arguments.empty() ? ""_s : TRY(to_string_value(agent, call[0]));
  print(agent, Stream::Out, TRY(concatenate_text(agent, text, "\n"_s)));
  return Value::undefined();
}

Completion<Value> queue_microtask(Agent& agent, const Invocation& call) {
  enqueue_microtask(agent, *TRY(callback_argument(agent, call)).as_object());
  return Value::undefined();
}

Completion<Value> clone(Agent& agent, const Invocation& call) {
  return web::clone_argument(agent, call, call.context());
}

Completion<Value> window_itself(Agent& /*agent*/, const Invocation& call) {
  return call.this_value;
}

Completion<Value> document(Agent& agent, const Invocation& /*call*/) { return &document_of(agent); }

// Chromium's has a property that Node's lacks.
Value page_console(Agent& agent, Object& /*window*/) {
  Object* console = agent.intrinsic(kConsole);
  console->append(agent, "memory"_s, Value()).kind = Property::Kind::Missing;
  return console;
}

Completion<Value> read_clock(Agent& agent, const Invocation& /*call*/) {
  return agent.host().read_clock(agent, ClockKind::Monotonic);
}

extern const Interface kPerformance;
constexpr std::array kPerformanceRows{operation<kPerformance, read_clock>("now"_s, 0),
                                      missing(real_names::kPerformance)};
const Interface kPerformance{"Performance"_s, &kEventTargetInterface, kPerformanceRows};

Completion<Value> make_performance(Agent& agent, const Invocation& /*call*/) {
  return &instantiate<web::EventTarget>(agent, kPerformance);
}

// Whatever is assigned to the window's `name` becomes a string.
Completion<Value> window_name(Agent& agent, const Invocation& /*call*/) {
  const Value name = slot(agent, window_of(agent), "name"_s);
  return name.is_empty() ? ""_s : name;
}

Completion<Value> set_window_name(Agent& agent, const Invocation& call) {
  set_slot(agent, window_of(agent), "name"_s, TRY(to_string_value(agent, call[0])));
  return Value::undefined();
}

Completion<Value> current_event(Agent& agent, const Invocation& /*call*/) {
  return browser_host(agent).current_event;
}

constexpr std::array kMemberRows{
    computed("console"_s, page_console),
    include(kWindowTimerGlobals),
    operation<kWindowInterface, queue_microtask>("queueMicrotask"_s, 1),
    include(kLanguageGlobals),
    attribute<kWindowInterface, window_itself>("window"_s).with(kEnumerable),
    attribute<kWindowInterface, window_itself, replace_attribute>("self"_s),
    attribute<kWindowInterface, document>("document"_s).with(kEnumerable),
    attribute<kWindowInterface, same_object<"performance", make_performance>, replace_attribute>(
        "performance"_s),
    attribute<kWindowInterface, window_name, set_window_name>("name"_s),
    attribute<kWindowInterface, current_event, replace_attribute>("event"_s),
    operation<kWindowInterface, alert>("alert"_s, 0),
    operation<kWindowInterface, clone>("structuredClone"_s, 1),
    include(kMessagingGlobals),
    include(kFrameGlobals),
    include(kSchedulerGlobals),
    include(kErrorGlobals),
    include(kFetchGlobals),
    include(kIdleGlobals),
    include(kLayoutObserverGlobals),
    include(kMutationGlobals),
    include(kEventGlobals),
    include(kNodeGlobals),
    include(kElementGlobals),
    include(kGlobalHandlers<kWindowInterface>),
    handler_attribute<kWindowInterface>("onhashchange"_s),
    handler_attribute<kWindowInterface>("onpopstate"_s),
    handler_attribute<kWindowInterface>("ononline"_s),
    handler_attribute<kWindowInterface>("onoffline"_s),
    exposed<kAbortControllerInterface>("AbortController"_s),
    exposed<kAbortSignalInterface>("AbortSignal"_s),
    exposed<kWindowInterface>("Window"_s),
    exposed<kPerformance>("Performance"_s),
    intrinsic("DOMException"_s, web::kDomExceptionConstructor),
    intrinsic("TextEncoder"_s, web::kTextEncoderConstructor),
    intrinsic("TextDecoder"_s, web::kTextDecoderConstructor),
    missing("location top").with(kEnumerable),
    missing(real_names::kWindow),
};
constexpr BuiltinTable kMembers = kMemberRows;
// A browser never looks at what a program has made of the window's properties.
constexpr std::array kGlobals{include(kMembers).replaceable()};

constexpr Builtin kConstants = missing("TEMPORARY PERSISTENT");
constexpr std::array kInheritedRows{kConstants};
constexpr std::array kStatics{function_basics(), kConstants};

}  // namespace

// Its members are the window's own properties.
const Interface kWindowInterface{.name = "Window"_s,
                                 .parent = &kEventTargetInterface,
                                 .members = kInheritedRows,
                                 .statics = kStatics};

Object* make_window(Agent& agent) {
  auto* named = agent.make<NamedElements>(prototype_of(agent, kEventTargetInterface));
  Object* prototype = make_global_prototype(agent, kWindowInterface, *named);
  auto* window = agent.make<Window>(prototype, Window::kClass, kGlobals);
  brand(agent, *window, kWindowInterface);
  return window;
}

}  // namespace tickwise::browser
