#pragma once

#include "model/interpreter/frame.h"

namespace tickwise::interpreter {

// Carries out any instruction that the dispatch loop does not: those that are rare or long.
Completion<void> perform(Agent& agent, Frame& frame, const Instruction& instruction);

Completion<Value> load_global(Agent& agent, const Instruction& instruction);
Completion<Value> get_keyed(Agent& agent, Value base, Value key);
Completion<void> set_keyed(Agent& agent, Value base, Value key, Value value, bool strict);

}  // namespace tickwise::interpreter
