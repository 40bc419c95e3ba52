// The MaxListenersExceededWarning: lib/events.js and lib/internal/event_target.js (Node 26).
#pragma once

#include "model/runtime/array.h"
#include "model/runtime/native.h"

namespace tickwise::node {

// These warn from a tick, the first time for each target, or for each event of an emitter.
void check_target_limit(Agent& agent, Object& target, const String* type, std::uint32_t count);
Completion<void> check_emitter_limit(Agent& agent, Value emitter, Array& listeners, Value type);

// An emitter's setMaxListeners and getMaxListeners.
Completion<Value> set_own_listener_limit(Agent& agent, const Call& call);
Completion<Value> get_own_listener_limit(Agent& agent, const Call& call);
// events.setMaxListeners and events.defaultMaxListeners.
Completion<Value> set_listener_limits(Agent& agent, const Call& call);
Completion<Value> set_default_listener_limit(Agent& agent, const Call& call);
Completion<Value> get_default_listener_limit(Agent& agent, const Call& call);

}  // namespace tickwise::node
