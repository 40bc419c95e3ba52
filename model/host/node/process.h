#pragma once

#include <initializer_list>
#include <string_view>

#include "model/runtime/agent.h"

namespace tickwise {

extern const Intrinsic kProcess;

bool is_listened_for(Agent& agent, const String* event);
// process.emit. True if there was a listener.
Completion<bool> emit_on_process(Agent& agent, const String* event,
                                 std::initializer_list<Value> arguments);

// process.emitWarning, which delivers the warning from a tick.
void emit_warning(Agent& agent, const String* name, std::string_view message);
void queue_warning(Agent& agent, Value warning);

}  // namespace tickwise
