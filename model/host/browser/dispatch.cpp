// https://dom.spec.whatwg.org/#dispatching-events
#include <algorithm>
#include <optional>

#include "model/builtins/support.h"
#include "model/host/browser/activation.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/events.h"
#include "model/host/browser/node.h"
#include "model/host/browser/untold_events.h"

namespace tickwise::browser {
namespace {

// https://dom.spec.whatwg.org/#get-the-parent
std::vector<web::EventTarget*> path_from(Agent& agent, web::EventTarget& target) {
  std::vector<web::EventTarget*> path{&target};
  auto* node = target.as_if<DomNode>();
  if (node == nullptr) return path;
  while (node->parent != nullptr) path.push_back(node = node->parent);
  if (node->type == DomNode::Type::Document) path.push_back(&window_of(agent));
  return path;
}

bool is_disabled_control(web::EventTarget* target) {
  return target->as_if<DomNode>() != nullptr && is_disabled(*target->as_if<DomNode>());
}

// https://webidl.spec.whatwg.org/#call-a-user-objects-operation
Completion<Value> call_listener(Agent& agent, Object* callback, web::WebEvent& event) {
  agent.recorder.note_listener();
  if (callback->is_callable()) return call(agent, callback, event.current_target, {&event});
  const Value method = TRY(get(agent, callback, "handleEvent"_s));
  // The standard reports an error, and Chromium does not.
  if (!is_callable(method)) unsupported("a listener with no `handleEvent`");
  return call(agent, method, callback, {&event});
}

// Those that capture, those that do not, or with nothing said all of them.
std::vector<web::Listener*> listeners_of(Agent& agent, web::EventTarget& target,
                                         const web::WebEvent& event,
                                         std::optional<bool> is_capturing) {
  std::vector<web::Listener*> listeners;
  for (web::Listener* one = target.first_listener(agent, event.type); one != nullptr;
       one = one->next) {
    const web::ListenerOptions& options = one->options;
    if (!options.resists_stop &&
        is_capturing.value_or(options.is_capturing) == options.is_capturing)
      listeners.push_back(one);
  }
  return listeners;
}

// https://dom.spec.whatwg.org/#concept-event-listener-invoke
void invoke_listeners(Agent& agent, web::EventTarget& target, web::WebEvent& event,
                      std::optional<bool> is_capturing) {
  if (event.stops_propagation) return;
  BrowserHost& host = browser_host(agent);
  event.current_target = &target;
  const std::vector<web::Listener*> listeners = listeners_of(agent, target, event, is_capturing);
  for (web::Listener* one : listeners) host.pin(agent, Value::internal(one));
  for (const web::Listener* listener : listeners) {
    if (listener->is_removed) continue;
    if (listener->options.once)
      target.remove_listener(agent, event.type, *listener->callback,
                             listener->options.is_capturing);
    event.is_in_passive_listener = listener->options.is_passive;
    const Value outer_event = std::exchange(host.current_event, &event);
    host.run_script(agent, [&] {
      if (call_listener(agent, listener->callback, event).threw())
        host.report_exception(agent, agent.exception());
    });
    host.current_event = outer_event;
    event.is_in_passive_listener = false;
    if (event.stops_immediately) return;
  }
}

// https://dom.spec.whatwg.org/#abortsignal-abort-algorithms come before any listener.
void run_abort_algorithms(Agent& agent, web::EventTarget& target, const String* type) {
  for (web::Listener* one = target.first_listener(agent, type); one != nullptr; one = one->next) {
    if (!one->options.resists_stop || one->is_removed) continue;
    target.remove_listener(agent, type, *one->callback);
    // They are the host's own, and so run however full the program's stack is.
    MUST(one->callback->call(agent, Value(), {}));
  }
}

// DEVIATION: at a target that is no node, Chromium makes one pass over the listeners, where the
// standard and Firefox take the capturing ones first. Both are permitted.
bool takes_one_pass(Agent& agent, web::EventTarget& target, const web::WebEvent& event) {
  if (target.as_if<DomNode>() != nullptr || listeners_of(agent, target, event, true).empty())
    return false;
  BrowserHost& host = browser_host(agent);
  return (host.choose_freely(2) == 0) != host.rules().habits.always_captures_first;
}

void travel(Agent& agent, std::span<web::EventTarget* const> path, web::WebEvent& event) {
  using Phase = web::WebEvent::Phase;
  // Chromium calls the listeners all the same, and the standard does not.
  if (event.stops_propagation && path.front()->as_if<DomNode>() == nullptr)
    unsupported("dispatching an event whose propagation has been stopped");
  if (takes_one_pass(agent, *path.front(), event)) {
    event.phase = Phase::AtTarget;
    invoke_listeners(agent, *path.front(), event, std::nullopt);
    return;
  }
  for (std::size_t index = path.size(); index-- > 0;) {
    event.phase = index == 0 ? Phase::AtTarget : Phase::Capturing;
    invoke_listeners(agent, *path[index], event, true);
  }
  for (std::size_t index = 0; index < (event.bubbles ? path.size() : 1); ++index) {
    event.phase = index == 0 ? Phase::AtTarget : Phase::Bubbling;
    invoke_listeners(agent, *path[index], event, false);
  }
}

}  // namespace

web::WebEvent& BrowserHost::make_plain_event(Agent& agent, const String* type) {
  return make_page_event(agent, kEventInterface, type);
}

void BrowserHost::fire(Agent& agent, web::EventTarget& target, web::WebEvent& event) {
  event.is_trusted = true;
  dispatch(agent, target, event);
}

void BrowserHost::dispatch(Agent& agent, web::EventTarget& target, web::WebEvent& event) {
  if (event.is_trusted) run_abort_algorithms(agent, target, event.type);
  std::vector<web::EventTarget*> path = path_from(agent, target);
  if (event.is_trusted && has_word(u"mousedown mouseup click", event.type->view())) {
    // A disabled control keeps a user's mouse events from itself and from all that is around it.
    path.erase(std::ranges::find_if(path, is_disabled_control), path.end());
    if (path.empty()) return;
  }
  Array* steps = make_array(agent);
  for (web::EventTarget* step : path) steps->push(agent.heap, step);
  set_slot(agent, event, "path"_s, steps);
  pin(agent, &event);
  pin(agent, steps);
  event.target = &target;
  std::optional<Activation> activation;
  if (auto* node = target.as_if<DomNode>(); node != nullptr && event.type->view() == u"click" &&
                                            implements(agent, &event, kMouseEventInterface)) {
    activation.emplace(agent, *node, event);
  }
  travel(agent, path, event);
  event.phase = web::WebEvent::Phase::None;
  event.current_target = Value::null();
  event.stops_propagation = event.stops_immediately = false;
  set_slot(agent, event, "path"_s, Value::null());
  if (activation) activation->finish(agent, event);
}

void BrowserHost::listener_added(Agent& agent, web::EventTarget& target, const String* type,
                                 std::uint32_t /*count*/) {
  note_listener(agent, target, type);
}

}  // namespace tickwise::browser
