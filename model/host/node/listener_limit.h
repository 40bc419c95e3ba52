// The MaxListenersExceededWarning: lib/events.js and lib/internal/event_target.js (Node 26).
#pragma once

#include "model/runtime/native.h"

namespace tickwise {

// Warns, from a tick, the first time for each `scope`: a target, or one event of an emitter.
void check_listener_limit(Agent& agent, Object& source, Object& scope, Value type,
                          std::uint32_t count);

// An emitter's setMaxListeners and getMaxListeners.
Completion<Value> set_own_listener_limit(Agent& agent, const Call& call);
Completion<Value> get_own_listener_limit(Agent& agent, const Call& call);
// events.setMaxListeners and events.defaultMaxListeners.
Completion<Value> set_listener_limits(Agent& agent, const Call& call);
Completion<Value> get_default_listener_limit(Agent& agent, const Call& call);

}  // namespace tickwise
