// https://html.spec.whatwg.org/#web-messaging and https://html.spec.whatwg.org/#channel-messaging
#include "model/host/browser/messaging.h"

#include <array>

#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/web/event.h"
#include "model/host/web/structured_clone.h"

namespace tickwise {
namespace {

// The values are the target and the message.
void deliver(Agent& agent, Arguments values) {
  auto& target = static_cast<EventTarget&>(*values[0].as_object());
  WebEvent& event = make_event(agent, kMessageEventPrototype, "message"_s, values[1]);
  event.append(agent, "source"_s, &target == &window_of(agent) ? values[0] : Value::null(),
               kFrozen);
  browser_host(agent).fire(agent, target, event);
}

class BrowserPort final : public EventTarget {
 public:
  static constexpr ObjectClass kClass{"MessagePort"};

  explicit BrowserPort(Object* prototype) : EventTarget(prototype, kClass) {}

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
    for (Task* task : std::vector(tasks.all().begin(), tasks.all().end())) {
      if (task->owner == this) tasks.cancel(agent, *task);
    }
  }

  void trace(Tracer& tracer) override {
    EventTarget::trace(tracer);
    tracer(peer, held_, is_started_);
  }

  BrowserPort* peer = nullptr;

 private:
  HeapVector<Task*> held_;  // until it is started
  bool is_started_ = false;
};

Completion<Value> post_to_port(Agent& agent, const Call& call) {
  const auto& port = receiver<BrowserPort>(call);
  const Value message = TRY(structured_clone(agent, call));
  if (port.peer != nullptr) port.peer->receive(agent, message);
  return Value::undefined();
}

Completion<Value> start_port(Agent& agent, const Call& call) {
  receiver<BrowserPort>(call).start(agent);
  return Value::undefined();
}

// Messages that are on their way still arrive, at either end.
Completion<Value> close_port(Agent& agent, const Call& call) {
  if (browser_host(agent).has(Deviation::ClosedPortDropsMessages))
    receiver<BrowserPort>(call).drop_messages(agent);
  if (BrowserPort* peer = std::exchange(receiver<BrowserPort>(call).peer, nullptr))
    peer->peer = nullptr;
  return Value::undefined();
}

constexpr Builtin kOnMessage = event_handler<"message">("onmessage"_s);

// Unlike addEventListener, this starts the port.
Completion<Value> set_port_handler(Agent& agent, const Call& call) {
  TRY(kOnMessage.setter(agent, call));
  return start_port(agent, call);
}

constexpr std::array kPortRows{
    method("postMessage"_s, 1, post_to_port),
    method("start"_s, 0, start_port),
    method("close"_s, 0, close_port),
    accessor("onmessage"_s, kOnMessage.body, set_port_handler),
    event_handler<"messageerror">("onmessageerror"_s),
    to_string_tag<"MessagePort">(),
    missing("constructor"),
};
const Intrinsic kPortPrototype(table_object<kPortRows, kEventTargetPrototype>);

extern const Intrinsic kChannelConstructor;
constexpr std::array kChannelRows{intrinsic("constructor"_s, kChannelConstructor),
                                  to_string_tag<"MessageChannel">()};
const Intrinsic kChannelPrototype(table_object<kChannelRows, kObjectPrototype>);

Completion<Value> construct_channel(Agent& agent, const Call& call) {
  static constexpr ObjectClass kChannelClass{"MessageChannel"};
  auto* channel =
      agent.make<Object>(TRY(prototype_for_new(agent, call, kChannelPrototype)), kChannelClass);
  auto* first = agent.make<BrowserPort>(agent.intrinsic(kPortPrototype));
  first->peer = agent.make<BrowserPort>(first->prototype());
  first->peer->peer = first;
  channel->append(agent, "port1"_s, first, kFrozen);
  channel->append(agent, "port2"_s, first->peer, kFrozen);
  return channel;
}

constexpr std::array kChannelStatics{function_basics(), prototype_is(kChannelPrototype)};
const Intrinsic kChannelConstructor(
    constructor_object<"MessageChannel", 0, construct_channel, kChannelStatics>);

// https://html.spec.whatwg.org/#window-post-message-steps
Completion<Value> post_to_window(Agent& agent, const Call& call) {
  const std::u16string_view origin = call[1].is_string() ? call[1].as_string()->view() : u"";
  if (!call[2].is_undefined() || !(call[1].is_undefined() || origin == u"*" || origin == u"/")) {
    unsupported("postMessage with options, or to a named origin");
  }
  const Value message = TRY(
      structured_clone(agent, {.arguments = call.arguments.first(call.arguments.empty() ? 0 : 1)}));
  browser_host(agent).tasks.add(
      agent, make_task(agent, TaskSource::PostedMessage, TaskKind::Message, deliver,
                       {agent.realm->global, message}));
  return Value::undefined();
}

constexpr std::array kGlobals{
    intrinsic("MessageChannel"_s, kChannelConstructor),
    method("postMessage"_s, 1, post_to_window),
    kOnMessage,
};

}  // namespace

const BuiltinTable kMessagingGlobals = kGlobals;

}  // namespace tickwise
