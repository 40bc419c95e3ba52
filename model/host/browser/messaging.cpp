// https://html.spec.whatwg.org/#web-messaging and https://html.spec.whatwg.org/#channel-messaging
#include "model/host/browser/messaging.h"

#include <array>

#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/events.h"
#include "model/host/web/structured_clone.h"

namespace tickwise::browser {
namespace {

// The values are the target and the message.
void deliver(Agent& agent, Arguments values) {
  auto& target = static_cast<web::EventTarget&>(*values[0].as_object());
  web::WebEvent& event = make_page_event(agent, kMessageEventInterface, "message"_s);
  set_slot(agent, event, "data"_s, values[1]);
  set_slot(agent, event, "source"_s, &target == &window_of(agent) ? values[0] : Value::null());
  browser_host(agent).fire(agent, target, event);
}

class BrowserPort final : public web::EventTarget {
 public:
  static constexpr ObjectClass kClass{"MessagePort"};

  explicit BrowserPort(Object* prototype) : web::EventTarget(prototype, kClass) {}

  void receive(Agent& agent, Value message) {
    Task& task = make_task(agent, TaskSource::Port, TaskKind::Message, deliver, {this, message});
    task.owner = this;
    held_.push_back(agent.heap, &task);
    if (is_started_) start(agent);
  }

  void start(Agent& agent) {
    is_started_ = true;
    for (Task* task : held_) browser_host(agent).tasks.add(agent, *task);
    held_.clear();
  }

  void drop_messages(Agent& agent) {
    held_.clear();
    TaskSources& tasks = browser_host(agent).tasks;
    for (Task* task : tasks.all()) {
      if (task->owner == this) tasks.cancel(agent, *task);
    }
  }

  void trace(Tracer& tracer) override {
    web::EventTarget::trace(tracer);
    tracer(peer, held_, is_started_);
  }

  BrowserPort* peer = nullptr;

 private:
  HeapVector<Task*> held_;  // until it is started
  bool is_started_ = false;
};

Completion<Value> post_to_port(Agent& agent, const Invocation& call) {
  const auto& port = receiver<BrowserPort>(call);
  const Value message = TRY(web::clone_argument(agent, call, call.context(), true));
  if (port.peer != nullptr) port.peer->receive(agent, message);
  return Value::undefined();
}

Completion<Value> start_port(Agent& agent, const Invocation& call) {
  receiver<BrowserPort>(call).start(agent);
  return Value::undefined();
}

// Messages that are on their way still arrive, at either end.
Completion<Value> close_port(Agent& agent, const Invocation& call) {
  if (browser_host(agent).has(Deviation::ClosedPortDropsMessages))
    receiver<BrowserPort>(call).drop_messages(agent);
  if (BrowserPort* peer = std::exchange(receiver<BrowserPort>(call).peer, nullptr))
    peer->peer = nullptr;
  return Value::undefined();
}

// Unlike addEventListener, this starts the port.
Completion<Value> set_port_handler(Agent& agent, const Invocation& call) {
  TRY(set_handler(agent, call));
  return start_port(agent, call);
}

extern const Interface kPort;
constexpr std::array kPortRows{
    operation<kPort, post_to_port>("postMessage"_s, 1),
    operation<kPort, start_port>("start"_s, 0),
    operation<kPort, close_port>("close"_s, 0),
    attribute<kPort, get_handler, set_port_handler>("onmessage"_s),
    handler_attribute<kPort>("onmessageerror"_s),
};
const Interface kPort{"MessagePort"_s, &kEventTargetInterface, kPortRows};

Completion<Value> construct_channel(Agent& agent, const Invocation& call) {
  Object& channel = instantiate(agent, call);
  auto& first = instantiate<BrowserPort>(agent, kPort);
  first.peer = &instantiate<BrowserPort>(agent, kPort);
  first.peer->peer = &first;
  set_slot(agent, channel, "port1"_s, &first);
  set_slot(agent, channel, "port2"_s, first.peer);
  return &channel;
}

extern const Interface kChannel;
constexpr std::array kChannelRows{slot_attribute<kChannel, "port1">(),
                                  slot_attribute<kChannel, "port2">()};
const Interface kChannel{"MessageChannel"_s, nullptr, kChannelRows, construct_channel};

// https://html.spec.whatwg.org/#window-post-message-steps
Completion<Value> post_to_window(Agent& agent, const Invocation& call) {
  const std::u16string_view origin = call[1].is_string() ? call[1].as_string()->view() : u"";
  if (!call[2].is_undefined() || !(call[1].is_undefined() || origin == u"*" || origin == u"/")) {
    unsupported("postMessage with options, or to a named origin");
  }
  const Value message =
      TRY(web::clone_argument(agent, {.arguments = call.arguments.first(1)}, call.context()));
  browser_host(agent).tasks.add(
      agent, make_task(agent, TaskSource::PostedMessage, TaskKind::Message, deliver,
                       {agent.realm->global, message}));
  return Value::undefined();
}

constexpr std::array kGlobals{
    exposed<kChannel>("MessageChannel"_s),
    exposed<kPort>("MessagePort"_s),
    operation<kWindowInterface, post_to_window>("postMessage"_s, 1),
    handler_attribute<kWindowInterface>("onmessage"_s),
};

}  // namespace

const BuiltinTable kMessagingGlobals = kGlobals;

}  // namespace tickwise::browser
