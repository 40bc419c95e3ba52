// The registry behind Symbol.for.
#pragma once

#include "model/runtime/agent.h"

namespace tickwise {

// Null if the program has not asked for that name.
const Symbol* find_registered_symbol(Agent& agent, const String* name);
// Symbol.for
const Symbol* register_symbol(Agent& agent, const String* name);
bool is_registered_symbol(Agent& agent, const Symbol* symbol);

}  // namespace tickwise
