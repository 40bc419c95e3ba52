#include "model/host/node/event_dispatch.h"

#include <algorithm>
#include <array>
#include <vector>

#include "model/builtins/support.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/host/node/replacements.h"
#include "model/runtime/computing_time.h"

namespace tickwise::node {
namespace {

Completion<Value> throw_captured(Agent& agent, const Call& call) {
  return agent.throw_value(call.captured(0));
}

// emitUncaughtException
Completion<Value> throw_from_tick(Agent& agent, const Call& call) {
  queue_tick(agent, {make_function(agent, throw_captured, 0, {call[0]})});
  return Value::undefined();
}

// Node wraps an object's `handleEvent` in an async function that awaits the result.
class HandleEventCall final : public Continuation {
 public:
  static Value start(Agent& agent, Object& listener, Value argument) {
    auto* wrapper = agent.make<HandleEventCall>(*make_promise(agent));
    if (wrapper->run(agent, listener, argument).threw()) {
      wrapper->settled(agent, false, agent.exception());
    }
    return wrapper->promise_;
  }

  explicit HandleEventCall(Promise& promise) : promise_(&promise) {}
  void settled(Agent& agent, bool fulfilled, Value result) override {
    if (!fulfilled) promise_->reject(agent, result);
  }
  void trace(Tracer& tracer) override { tracer(promise_); }

 private:
  Completion<void> run(Agent& agent, Object& listener, Value argument) {
    const Value handler = TRY(get(agent, &listener, "handleEvent"_s));
    if (!to_boolean(handler)) return {};
    agent.recorder.note_listener();
    return await(agent, TRY(call(agent, handler, &listener, {argument})), *this);
  }

  Promise* promise_;
};

Completion<void> call_listener(Agent& agent, const web::Listener& listener, web::WebEvent& event,
                               Value payload) {
  const Value argument = listener.options.wants_payload ? payload : &event;
  event.is_in_passive_listener =
      listener.options.is_passive && agent.rules.has(Change::PassiveListenersCannotCancel);
  if (listener.callback->is_callable()) agent.recorder.note_listener();
  const Value result = listener.callback->is_callable()
                           ? TRY(call(agent, listener.callback, event.target, {argument}))
                           : HandleEventCall::start(agent, *listener.callback, argument);
  // DEVIATION: for Node, the dispatch is over as soon as one listener has returned.
  if (!listener.options.wants_payload) {
    event.phase = web::WebEvent::Phase::None;
    if (agent.rules.has(Change::DispatchClearsTarget)) event.current_target = Value::null();
  }
  if (result.is_nullish()) return {};
  const Value then = TRY(get(agent, result, "then"_s));
  if (is_callable(then)) {
    TRY(call(agent, then, result, {Value::undefined(), make_function(agent, throw_from_tick, 1)}));
  }
  return {};
}

// Unlike the web's methods, these take a symbol for a type of its own.
void require_textual_type(const Call& call) {
  if (call[0].is_symbol()) unsupported("a port's event that is named by a symbol");
}

template <bool Once>
Completion<Value> add_listener(Agent& agent, const Call& call) {
  require_textual_type(call);
  TRY(web::add_listener_from(agent, call, {.once = Once, .wants_payload = true}));
  return call.this_value;
}

Completion<Value> remove_listener(Agent& agent, const Call& call) {
  require_textual_type(call);
  require_original(agent, receiver<web::EventTarget>(call), "removeEventListener"_s);
  TRY(web::remove_event_listener(agent, call));
  return call.this_value;
}

Completion<Value> count_listeners(Agent& agent, const Call& call) {
  require_textual_type(call);
  const String* type = TRY(to_string(agent, call[0]));
  return Value::number(receiver<web::EventTarget>(call).listener_count(agent, type));
}

// Node reads these as any program would, so it would see a subclass's.
void require_plain_event(Agent& agent, web::WebEvent& event) {
  const Object* base = agent.intrinsic(web::kEventPrototype);
  for (Object* link = &event; link != nullptr && link != base; link = link->prototype()) {
    for (const String* name : {"type"_s, "defaultPrevented"_s}) {
      if (link->find_own(agent, name) == nullptr) continue;
      unsupported("an event that overrides `" + to_utf8(name) + "`");
    }
  }
}

constexpr std::array kRows{
    exported("on"_s, 2, add_listener<false>),
    exported("addListener"_s, 2, add_listener<false>),
    exported("once"_s, 2, add_listener<true>),
    exported("off"_s, 3, remove_listener),
    exported("removeListener"_s, 3, remove_listener),
    exported("listenerCount"_s, 1, count_listeners),
    missing("emit eventNames removeAllListeners setMaxListeners getMaxListeners").with(kPlain),
    missing("constructor"),
};

}  // namespace

const Intrinsic kNodeEventTargetPrototype(table_object<kRows, web::kEventTargetPrototype>);

void require_plain_listening(Agent& agent, web::EventTarget& target, const String* type) {
  for (const web::Listener* listener = target.first_listener(agent, type); listener != nullptr;
       listener = listener->next) {
    const auto* native = listener->callback->as_if<NativeFunction>();
    if (listener->options.wants_payload || (native != nullptr && !native->captures.empty())) {
      require_original(agent, target, "addEventListener"_s);
      require_original(agent, target, "removeEventListener"_s);
      return;
    }
  }
}

// DEVIATION: the DOM works on a copy of the list. Node looks one listener ahead, so it also calls
// those that are added meanwhile, unless the last one adds them.
void dispatch_in_node(Agent& agent, web::EventTarget& target, web::WebEvent& event, Value payload) {
  note_slow_operation(agent);
  require_plain_event(agent, event);
  event.target = event.current_target = &target;
  event.phase = web::WebEvent::Phase::AtTarget;
  web::Listener* next = target.first_listener(agent, event.type);
  const bool follows_dom = node_host(agent).rules().dispatches_to_earlier_listeners_only;
  std::vector<const web::Listener*> earlier;
  for (const web::Listener* one = next; follows_dom && one != nullptr; one = one->next)
    earlier.push_back(one);
  while (next != nullptr) {
    const web::Listener& listener = *std::exchange(next, next->next);
    if (follows_dom && std::ranges::count(earlier, &listener) == 0) continue;
    if (listener.is_removed || (event.stops_immediately && !listener.options.resists_stop))
      continue;
    if (listener.options.once) {
      target.remove_listener(agent, event.type, *listener.callback, listener.options.is_capturing);
    }
    if (call_listener(agent, listener, event, payload).threw()) {
      const Value error = agent.exception();
      MUST(throw_from_tick(agent, {.arguments = {&error, 1}}));
    }
    event.is_in_passive_listener = false;
  }
  event.phase = web::WebEvent::Phase::None;
  if (agent.rules.has(Change::DispatchClearsTarget)) event.current_target = Value::null();
}

}  // namespace tickwise::node
