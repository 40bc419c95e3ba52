// https://dom.spec.whatwg.org/#interface-eventtarget
#pragma once

#include "model/host/bound_method.h"
#include "model/runtime/object.h"

namespace tickwise::web {

struct ListenerOptions {
  bool is_capturing = false;
  bool is_passive = false;
  bool once = false;
  bool wants_payload = false;  // in place of the event, as Node's `on` arranges
  bool resists_stop = false;   // the host's own, which stopImmediatePropagation does not skip
};

// The option by which Node's library asks for `resists_stop`. No program can name it.
inline constexpr Symbol kResistsStop{"kResistStopPropagation"_s};

struct Listener final : Cell {
  Listener(Object& to_call, ListenerOptions given) : callback(&to_call), options(given) {}
  void trace(Tracer& tracer) override;

  Object* callback;  // a function, or an object with `handleEvent`
  ListenerOptions options;
  Listener* next = nullptr;  // kept after removal, so that a dispatch can go on from here
  bool is_removed = false;
};

class EventTarget : public Object {
 public:
  static constexpr ObjectClass kClass{"EventTarget"};

  explicit EventTarget(Object* prototype, const ObjectClass& object_class = kClass,
                       BuiltinTable builtins = {})
      : Object(prototype, object_class, builtins) {}

  // Null if it has that listener already.
  Listener* add_listener(Agent& agent, const String* type, Object& callback,
                         ListenerOptions options);
  void remove_listener(Agent& agent, const String* type, Object& callback,
                       bool is_capturing = false);
  // The listeners of one type form a chain, oldest first.
  [[nodiscard]] Listener* first_listener(Agent& agent, const String* type) const;
  [[nodiscard]] std::uint32_t listener_count(Agent& agent, const String* type) const;

  // Node's `on...` attributes.
  Value handler(Agent& agent, const String* type) const;
  void set_handler(Agent& agent, const String* type, Value handler);

  void trace(Tracer& tracer) override;

 protected:
  // The type has gained its first listener, or lost its last.
  virtual void listening_changed(Agent& /*agent*/, const String* /*type*/, bool /*has_any*/) {}

 private:
  struct Chain;
  [[nodiscard]] Chain* find_chain(Agent& agent, const String* type) const;
  void count_listener(Agent& agent, const String* type, Chain& chain, bool is_added);

  Object* chains_ = nullptr;  // by type
};

// The rest is Node's. A page has its own, in browser/event_targets.h.
extern const Intrinsic kEventTargetConstructor;
extern const Intrinsic kEventTargetPrototype;

// The `on...` attribute for events of one type.
template <AsciiLiteral Type>
constexpr Builtin event_handler(Builtin::Name name) {
  return accessor(
             name,
             [](Agent& agent, const Call& call) -> Completion<Value> {
               return receiver<EventTarget>(call).handler(agent, &kLiteralString<Type>);
             },
             [](Agent& agent, const Call& call) -> Completion<Value> {
               receiver<EventTarget>(call).set_handler(agent, &kLiteralString<Type>, call[0]);
               return Value::undefined();
             })
      .with(kEnumerable | kConfigurable);
}

// For a method that takes a type and a listener, in that order.
Completion<void> add_listener_from(Agent& agent, const Call& call, ListenerOptions options);
Completion<Value> remove_event_listener(Agent& agent, const Call& call);

}  // namespace tickwise::web
