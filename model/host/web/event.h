// https://dom.spec.whatwg.org/#interface-event
#pragma once

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise::web {

struct WebEvent final : Object {
  static constexpr ObjectClass kClass{"Event"};
  enum class Phase : std::uint8_t { None, Capturing, AtTarget, Bubbling };

  WebEvent(Object* prototype, const String* event_type, BuiltinTable own = {})
      : Object(prototype, kClass, own), type(event_type) {}
  void trace(Tracer& tracer) override;

  const String* type;
  Value payload = Value::null();  // in Node, a CustomEvent's `detail` or a MessageEvent's `data`
  Value target = Value::null();
  Value current_target = Value::null();
  Phase phase = Phase::None;
  bool bubbles = false;
  bool is_cancelable = false;
  bool is_composed = false;
  bool is_trusted = false;
  bool is_canceled = false;
  bool is_in_passive_listener = false;
  bool stops_propagation = false;
  bool stops_immediately = false;
};

// Node's. A page has its own, in browser/events.h.
extern const Intrinsic kEventConstructor;
extern const Intrinsic kCustomEventConstructor;
extern const Intrinsic kMessageEventConstructor;
extern const Intrinsic kEventPrototype;
extern const Intrinsic kCustomEventPrototype;
extern const Intrinsic kMessageEventPrototype;

WebEvent& make_event(Agent& agent, const Intrinsic& prototype, const String* type,
                     Value payload = Value::null());

}  // namespace tickwise::web
