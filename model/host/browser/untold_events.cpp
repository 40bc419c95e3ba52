#include "model/host/browser/untold_events.h"

#include <array>

#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/node.h"

namespace tickwise::browser {
namespace {

// By UntoldCause.
constexpr auto kTypes = std::to_array<std::u16string_view>({
    u"load DOMContentLoaded readystatechange pageshow pagereveal",
    u"pointerover pointerenter pointermove pointerrawupdate pointerout pointerleave mouseover "
    u"mouseenter mousemove mouseout mouseleave selectstart dblclick",
    u"focus focusin focusout blur selectionchange",
    u"select selectionchange",
    u"error",
    u"transitionrun transitionstart transitionend transitioncancel webkitTransitionEnd",
});

struct UntoldEvents final : Object {
  UntoldEvents() : Object(nullptr) {}
  void trace(Tracer& tracer) override {
    for (std::size_t cause = 0; cause < kTypes.size(); ++cause)
      tracer(is_caused.at(cause), heard.at(cause));
  }

  void require_unheard(std::size_t cause) const {
    if (is_caused.at(cause) && heard.at(cause).is_string())
      unsupported("the event '" + to_utf8(heard.at(cause).as_string()) + "'");
  }

  std::array<bool, kTypes.size()> is_caused{true};
  std::array<Value, kTypes.size()> heard;  // a type that has had a listener
};
const Intrinsic kUntoldEvents(make_state<UntoldEvents>);

// The `error` of an element that fails to load does not bubble.
bool hears_failed_load(Agent& agent, web::EventTarget& target, const String* type) {
  for (web::Listener* one = target.first_listener(agent, type); one != nullptr; one = one->next) {
    if (one->options.is_capturing) return true;
  }
  return target.as_if<DomNode>() != nullptr && target.as_if<DomNode>()->is(u"img input");
}

}  // namespace

void note_untold_cause(Agent& agent, UntoldCause cause) {
  auto& events = state_of<UntoldEvents>(agent, kUntoldEvents);
  events.is_caused.at(static_cast<std::size_t>(cause)) = true;
  events.require_unheard(static_cast<std::size_t>(cause));
}

void note_listener(Agent& agent, web::EventTarget& target, const String* type) {
  if (&target != &window_of(agent) && target.as_if<DomNode>() == nullptr) return;
  if (type->view() == u"error" && !hears_failed_load(agent, target, type)) return;
  for (std::size_t cause = 0; cause < kTypes.size(); ++cause) {
    if (!has_word(kTypes.at(cause), type->view())) continue;
    auto& events = state_of<UntoldEvents>(agent, kUntoldEvents);
    events.heard.at(cause) = type;
    events.require_unheard(cause);
  }
}

}  // namespace tickwise::browser
