// How Node calls an EventTarget's listeners: lib/internal/event_target.js (Node 26).
#pragma once

#include "model/host/web/event.h"
#include "model/host/web/event_target.h"

namespace tickwise::node {

// kHybridDispatch. Listeners that `on` or `once` added get `payload`. What one throws or rejects
// with is thrown again from a tick.
void dispatch_in_node(Agent& agent, web::EventTarget& target, web::WebEvent& event, Value payload);

// NodeEventTarget: an EventTarget with some of an EventEmitter's methods.
extern const Intrinsic kNodeEventTargetPrototype;

// Node adds and removes listeners of its own through the target's methods. Once there is one for
// `type`, those must be the built-in ones.
void require_plain_listening(Agent& agent, web::EventTarget& target, const String* type);

}  // namespace tickwise::node
