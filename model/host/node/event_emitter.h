// lib/events.js (Node 26)
#pragma once

#include <cstddef>

#include "model/runtime/native.h"

namespace tickwise::node {

extern const Intrinsic kEventEmitterConstructor;  // which is also the `events` module
extern const Intrinsic kEventEmitterPrototype;

// The body of the listeners that Node has for its own housekeeping.
Completion<Value> ignore_event(Agent& agent, const Call& call);

// These run none of the program's code.
bool has_replaced_emit(Agent& agent, Object& emitter);
// Whether the program has replaced a method that adds, counts or removes any emitter's listeners.
bool has_replaced_listening(Agent& agent);

}  // namespace tickwise::node
