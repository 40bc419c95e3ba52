#include "model/host/node/message_port.h"

#include <algorithm>
#include <array>

#include "model/builtins/support.h"
#include "model/host/node/event_dispatch.h"
#include "model/host/node/event_emitter.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_host.h"
#include "model/host/node/replacements.h"
#include "model/host/web/structured_clone.h"
#include "model/runtime/computing_time.h"

namespace tickwise::node {
namespace {

// Exists once a message has been delivered.
const Intrinsic kHasDelivered(make_object);

// From Node 22, the first message loads undici for its MessageEvent. Unlike Node's own library,
// that uses whatever it finds under these names.
void require_loadable_message_event(Agent& agent) {
  if (!agent.rules.has(Change::MessageEventLoadsLazily) || agent.existing(kHasDelivered) != nullptr)
    return;
  agent.intrinsic(kHasDelivered);
  for (const String* name : {"globalThis"_s, "Object"_s, "Number"_s, "String"_s, "Symbol"_s,
                             "RegExp"_s, "JSON"_s, "Map"_s, "Set"_s, "WeakMap"_s, "Reflect"_s,
                             "AbortController"_s, "Event"_s, "performance"_s}) {
    const Value value = peek(agent, agent.realm->global, name);
    if (!value.is_object() || (is_callable(value) && value.as_if<NativeFunction>() == nullptr)) {
      unsupported("a port's message, with the global `" + to_utf8(name) + "` replaced");
    }
  }
  if (has_replaced_listening(agent)) {
    unsupported("a port's message, with a method of EventEmitter replaced");
  }
}

// The C++ side of a port.
class PortHandle final : public AsyncHandle {
 public:
  PortHandle(web::EventTarget& owner, Cell* context) : owner_(&owner), context_(context) {
    is_referenced = false;
  }

  static void entangle(PortHandle& first, PortHandle& second) {
    first.peer_ = &second;
    second.peer_ = &first;
  }

  // False if the other end is gone.
  bool post(Agent& agent, Value data) {
    if (peer_ == nullptr) return false;
    peer_->inbox_.push(
        agent.heap,
        {.data = data, .ticket = agent.recorder.queue(TaskKind::Message, agent.source_offset)});
    node_host(agent).loop.signal(*peer_);
    return true;
  }

  void start(Agent& agent) {
    is_receiving_ = true;
    if (!inbox_.empty() || peer_ == nullptr) node_host(agent).loop.signal(*this);
  }
  void stop() { is_receiving_ = false; }

  void close(Agent& agent) {
    if (is_closing) return;
    close_ticket_ = agent.recorder.queue(TaskKind::PortClose, agent.source_offset);
    node_host(agent).loop.close(agent.heap, *this);
  }
  [[nodiscard]] bool is_closed() const { return is_closed_; }

  // MessagePort::ReceiveMessage. Empty if there is none. A port that is closing still has them.
  Value receive(Agent& agent) {
    constexpr int kSegmentationFault = 139;
    if (is_in_close_event_ && node_host(agent).rules().receive_crashes_on_close)
      throw ProcessEnded{kSegmentationFault};
    if (inbox_.empty()) {
      if (peer_ == nullptr) close(agent);
      return Value::empty();
    }
    const Message message = inbox_.pop();
    agent.recorder.cancel(message.ticket, agent.source_offset);
    return message.data;
  }

  // MessagePort::OnMessage. Closing the port from a listener does not end the visit.
  void on_wake(Agent& agent) override {
    constexpr std::uint32_t kLeastMessagesPerVisit = 1000;
    NodeHost& host = node_host(agent);
    // That the other end has closed comes as one more message, after all the others.
    const std::uint32_t backlog = inbox_.size() + (peer_ == nullptr ? 1 : 0);
    for (std::uint32_t left = std::max(backlog, kLeastMessagesPerVisit); left > 0; --left) {
      if (inbox_.empty() && peer_ == nullptr) close(agent);
      if (inbox_.empty() || !is_receiving_) return;
      require_loadable_message_event(agent);
      const Message message = inbox_.pop();
      begin_task(agent, message.ticket);
      agent.realm->job_context = context_;
      dispatch_in_node(
          agent, *owner_,
          web::make_event(agent, web::kMessageEventPrototype, "message"_s, message.data),
          message.data);
      if (!host.finish_callback(agent, false)) break;
    }
    host.loop.signal(*this);
  }

  // HandleWrap::OnClose and SiblingGroup::Disentangle
  void on_closed(Agent& agent) override {
    NodeHost& host = node_host(agent);
    is_closed_ = true;
    inbox_.clear();
    if (PortHandle* peer = std::exchange(peer_, nullptr)) {
      peer->peer_ = nullptr;
      host.loop.signal(*peer);
    }
    begin_task(agent, close_ticket_);
    agent.realm->job_context = context_;
    require_original(agent, *owner_, "dispatchEvent"_s);
    web::WebEvent& event = web::make_event(agent, web::kEventPrototype, "close"_s);
    is_in_close_event_ = true;
    dispatch_in_node(agent, *owner_, event, &event);
    host.drain(agent);
    is_in_close_event_ = false;
  }

  void list_waiting(std::vector<Ticket>& waiting) override {
    for (const Message& message : inbox_) waiting.push_back(message.ticket);
  }

  void trace(Tracer& tracer) override {
    AsyncHandle::trace(tracer);
    tracer(owner_, context_, peer_, inbox_, is_receiving_, is_closed_, is_in_close_event_);
  }

 private:
  struct Message {
    void trace(Tracer& tracer) { tracer(data); }

    Value data;
    Ticket ticket;
  };

  web::EventTarget* owner_;
  Cell* context_;  // see Realm::job_context
  PortHandle* peer_ = nullptr;
  HeapQueue<Message> inbox_;
  Ticket close_ticket_;
  bool is_receiving_ = false;
  bool is_closed_ = false;
  bool is_in_close_event_ = false;
};

class MessagePort final : public web::EventTarget {
 public:
  static constexpr ObjectClass kClass{"MessagePort"};

  MessagePort(Agent& agent, Object* prototype)
      : web::EventTarget(prototype, kClass),
        handle(agent.make<PortHandle>(*this, agent.realm->job_context)) {
    node_host(agent).loop.open(agent, *handle);
  }

  void trace(Tracer& tracer) override {
    web::EventTarget::trace(tracer);
    tracer(handle);
  }

  PortHandle* const handle;

 private:
  // setupPortReferencing
  void listening_changed(Agent& agent, const String* type, bool has_any) override {
    if (type->view() != u"message") return;
    handle->is_referenced = has_any;
    if (has_any) {
      handle->start(agent);
    } else {
      handle->stop();
    }
  }
};

PortHandle& handle_of(const Call& call) { return *receiver<MessagePort>(call).handle; }

Completion<Value> post_message(Agent& agent, const Call& call) {
  PortHandle& handle = handle_of(call);
  const Value data = TRY(web::clone_argument(agent, call, "", true));
  return handle.is_closing ? Value::undefined() : Value::boolean(handle.post(agent, data));
}

Completion<Value> receive_message(Agent& agent, const Call& call) {
  const Value message = handle_of({.this_value = call[0]}).receive(agent);
  if (message.is_empty()) return Value::undefined();
  Object* result = make_object(agent);
  result->append(agent, "message"_s, message);
  return result;
}

Completion<Value> start_port(Agent& agent, const Call& call) {
  handle_of(call).start(agent);
  return Value::undefined();
}

Completion<Value> close_port(Agent& agent, const Call& call) {
  if (is_callable(call[0]))
    TRY(invoke_method(agent, call.this_value, "once"_s, {"close"_s, call[0]}));
  handle_of(call).close(agent);
  return Value::undefined();
}

template <bool IsReferenced>
Completion<Value> reference_port(Agent& /*agent*/, const Call& call) {
  handle_of(call).is_referenced = IsReferenced;
  return Value::undefined();
}

Completion<Value> has_ref(Agent& /*agent*/, const Call& call) {
  return Value::boolean(handle_of(call).is_referenced && !handle_of(call).is_closed());
}

Completion<Value> construct_port(Agent& /*agent*/, const Call& /*call*/) {
  unsupported("calling MessagePort");
}

// Node 26.15 has a tag for ports and channels, and 26.10 has none.
constexpr Builtin kUnknownTag =
    accessor(&symbols::kToStringTag, [](Agent&, const Call&) -> Completion<Value> {
      unsupported("the tag of a port or a channel");
    }).since(Change::Node25Additions);

constexpr std::array kPortRows{
    kUnknownTag,
    intrinsic("constructor"_s, kMessagePortConstructor),
    exported("postMessage"_s, 0, post_message),
    exported("start"_s, 0, start_port),
    exported("close"_s, 1, close_port),
    method("ref"_s, 0, reference_port<true>).with(kPlain),
    method("unref"_s, 0, reference_port<false>).with(kPlain),
    exported("hasRef"_s, 0, has_ref),
    web::event_handler<"message">("onmessage"_s),
    web::event_handler<"messageerror">("onmessageerror"_s),
};
const Intrinsic kPortPrototype(table_object<kPortRows, kNodeEventTargetPrototype>);
constexpr std::array kPortStatics{function_basics(), prototype_is(kPortPrototype)};

constexpr std::array kChannelRows{
    kUnknownTag, intrinsic("constructor"_s, kMessageChannelConstructor).replaceable()};
const Intrinsic kChannelPrototype(table_object<kChannelRows, kObjectPrototype>);
constexpr std::array kChannelStatics{function_basics(), prototype_is(kChannelPrototype)};

Completion<Value> construct_channel(Agent& agent, const Call& call) {
  note_slow_operation(agent);
  auto* channel = agent.make<Object>(TRY(prototype_for_instance(agent, call, kChannelPrototype)));
  require_original(agent, *agent.intrinsic(kPortPrototype), "on"_s);
  auto* first = agent.make<MessagePort>(agent, agent.intrinsic(kPortPrototype));
  auto* second = agent.make<MessagePort>(agent, agent.intrinsic(kPortPrototype));
  PortHandle::entangle(*first->handle, *second->handle);
  channel->append(agent, "port1"_s, first);
  channel->append(agent, "port2"_s, second);
  return channel;
}

constexpr std::array kWorkerThreads{
    exported("MessageChannel"_s, kMessageChannelConstructor),
    exported("MessagePort"_s, kMessagePortConstructor),
    exported("receiveMessageOnPort"_s, 1, receive_message),
    computed(
        "isMainThread"_s, [](Agent&, Object&) { return Value::boolean(true); }, kPlain)
        .replaceable(),
    computed(
        "parentPort"_s, [](Agent&, Object&) { return Value::null(); }, kPlain)
        .replaceable(),
    missing("markAsUntransferable moveMessagePortToContext resourceLimits "
            "threadId SHARE_ENV Worker workerData BroadcastChannel setEnvironmentData "
            "getEnvironmentData postMessageToThread isInternalThread markAsUncloneable "
            "isMarkedAsUntransferable threadName locks")
        .with(kPlain),
};

}  // namespace

const Intrinsic kMessagePortConstructor(
    constructor_object<"MessagePort", 0, construct_port, kPortStatics>);
const Intrinsic kMessageChannelConstructor(
    constructor_object<"MessageChannel", 0, construct_channel, kChannelStatics>);
const Intrinsic kWorkerThreadsModule(module_exports<kWorkerThreads>);

}  // namespace tickwise::node
