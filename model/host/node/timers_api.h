// The timers and immediates that programs see: lib/timers.js (Node 26).
#pragma once

#include "model/host/node/immediates.h"
#include "model/host/node/timer_scheduler.h"

namespace tickwise::node {

// setTimeout and its five companions, for the global object and the `timers` module.
extern const BuiltinTable kTimerFunctions;
extern const Intrinsic kSetTimeout;
extern const Intrinsic kSetImmediate;
extern const Intrinsic kTimersModule;

// Converts `delay` as Node does, with its warnings.
Completion<Timeout*> start_timeout(Agent& agent, Object& callback, Value delay, Arguments arguments,
                                   TimerOptions options = {});
Immediate* start_immediate(Agent& agent, Object& callback, Arguments arguments);
// By `setImmediate` of the module. Null if the program has replaced that.
Immediate* start_empty_immediate(Agent& agent);

// Other parts of Node copy these exports of the module whenever they happen to be loaded.
bool has_replaced_timers(Agent& agent, std::initializer_list<const String*> names);
void require_original_timers(Agent& agent, std::initializer_list<const String*> names);

}  // namespace tickwise::node
