#pragma once

#include <initializer_list>

#include "model/runtime/agent.h"

namespace tickwise::node {

extern const Intrinsic kProcess;

// Whether the program has a listener of its own.
bool is_listened_for(Agent& agent, const String* event);
// process.emit. True if there was a listener.
Completion<bool> emit_on_process(Agent& agent, const String* event,
                                 std::initializer_list<Value> arguments);

bool has_replaced_next_tick(Agent& agent);
// Node's own calls of process.nextTick, with a function and its arguments.
void queue_tick(Agent& agent, std::initializer_list<Value> arguments);

}  // namespace tickwise::node
