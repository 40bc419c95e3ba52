// https://dom.spec.whatwg.org/#dispatching-events
#include <algorithm>
#include <array>

#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/dom/node.h"
#include "model/host/browser/input.h"
#include "model/host/web/event.h"

namespace tickwise {
namespace {

// https://dom.spec.whatwg.org/#get-the-parent
std::vector<EventTarget*> path_from(Agent& agent, EventTarget& target) {
  std::vector<EventTarget*> path{&target};
  auto* node = target.as_if<DomNode>();
  if (node == nullptr) return path;
  while (node->parent != nullptr) path.push_back(node = node->parent);
  if (node->type == DomNode::Type::Document) path.push_back(&window_of(agent));
  return path;
}

// https://webidl.spec.whatwg.org/#call-a-user-objects-operation
Completion<Value> call_listener(Agent& agent, Object* callback, WebEvent& event) {
  agent.recorder.note_listener();
  if (callback->is_callable()) return call(agent, callback, event.current_target, {&event});
  return invoke(agent, callback, "handleEvent"_s, {&event});
}

// https://dom.spec.whatwg.org/#concept-event-listener-invoke
void invoke_listeners(Agent& agent, EventTarget& target, WebEvent& event, bool is_capturing) {
  if (event.stops_propagation) return;
  BrowserHost& host = browser_host(agent);
  event.current_target = &target;
  std::vector<Listener*> listeners;
  for (Listener* one = target.first_listener(agent, event.type); one != nullptr; one = one->next) {
    if (one->options.is_capturing != is_capturing || one->options.resists_stop) continue;
    host.pin(agent, Value::internal(one));
    listeners.push_back(one);
  }
  for (const Listener* listener : listeners) {
    if (listener->is_removed) continue;
    if (listener->options.once)
      target.remove_listener(agent, event.type, *listener->callback, is_capturing);
    event.is_in_passive_listener = listener->options.is_passive;
    host.run_script(agent, [&] {
      if (call_listener(agent, listener->callback, event).threw())
        host.report_exception(agent, agent.exception());
    });
    event.is_in_passive_listener = false;
    if (event.stops_immediately) return;
  }
}

// https://dom.spec.whatwg.org/#abortsignal-abort-algorithms come before any listener.
void run_abort_algorithms(Agent& agent, EventTarget& target, const String* type) {
  for (Listener* one = target.first_listener(agent, type); one != nullptr; one = one->next) {
    if (!one->options.resists_stop || one->is_removed) continue;
    target.remove_listener(agent, type, *one->callback);
    MUST(call(agent, one->callback, Value()));
  }
}

}  // namespace

void BrowserHost::fire(Agent& agent, EventTarget& target, WebEvent& event) {
  event.is_trusted = true;
  dispatch(agent, target, event);
}

void BrowserHost::dispatch(Agent& agent, EventTarget& target, WebEvent& event) {
  using Phase = WebEvent::Phase;
  if (event.is_trusted) run_abort_algorithms(agent, target, event.type);
  const std::vector<EventTarget*> path = path_from(agent, target);
  pin(agent, &event);
  for (EventTarget* step : path) pin(agent, step);
  event.target = &target;
  for (std::size_t index = path.size(); index-- > 0;) {
    event.phase = index == 0 ? Phase::AtTarget : Phase::Capturing;
    invoke_listeners(agent, *path[index], event, true);
  }
  for (std::size_t index = 0; index < (event.bubbles ? path.size() : 1); ++index) {
    event.phase = index == 0 ? Phase::AtTarget : Phase::Bubbling;
    invoke_listeners(agent, *path[index], event, false);
  }
  event.phase = Phase::None;
  event.current_target = Value::null();
  event.stops_propagation = event.stops_immediately = false;
}

// Left unsaid, a listener for an event that a browser fires and the model does not would be a
// guess.
void BrowserHost::listener_added(Agent& agent, EventTarget& target, const String* type,
                                 std::uint32_t /*count*/) {
  constexpr auto kOfLoading = std::to_array<std::u16string_view>(
      {u"load", u"DOMContentLoaded", u"readystatechange", u"pageshow"});
  const bool is_of_page = &target == &window_of(agent) || target.as_if<DomNode>() != nullptr;
  if (!is_of_page) return;
  if (std::ranges::find(kOfLoading, type->view()) != kOfLoading.end() ||
      is_side_effect_of_clicks(agent, type)) {
    unsupported("the event '" + to_utf8(type) + "'");
  }
}

}  // namespace tickwise
