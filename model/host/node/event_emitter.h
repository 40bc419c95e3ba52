// lib/events.js (Node 26)
#pragma once

#include <cstddef>

#include "model/runtime/agent.h"
#include "model/runtime/property_key.h"

namespace tickwise {

extern const Intrinsic kEventEmitterConstructor;  // which is also the `events` module
extern const Intrinsic kEventEmitterPrototype;

std::size_t listener_count(Agent& agent, Object& emitter, PropertyKey event);

}  // namespace tickwise
