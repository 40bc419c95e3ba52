// lib/internal/process/warning.js (Node 26)
#pragma once

#include <string_view>

#include "model/runtime/native.h"

namespace tickwise::node {

// process.emitWarning, and the listener for `warning` that prints it.
Completion<Value> process_emit_warning(Agent& agent, const Call& call);
Completion<Value> print_warning(Agent& agent, const Call& event);

// Node's own calls of process.emitWarning.
void emit_warning(Agent& agent, Object& warning);
void emit_warning(Agent& agent, const String* name, Value message, const String* code = nullptr);

}  // namespace tickwise::node
