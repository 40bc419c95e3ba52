// The errors whose wording quotes the source, as V8 words them. Programs print these.
#pragma once

#include <string>

#include "model/interpreter/frame.h"

namespace tickwise::interpreter {

// For these two, `instruction` is the Call or Construct.
std::string quote_callee(const Instruction& instruction);
Thrown throw_not_callable(Agent& agent, const Instruction& instruction);
// `instruction` is the BeginIteration.
Thrown throw_not_iterable(Agent& agent, const Instruction& instruction, Value value);
Thrown throw_not_destructurable(Agent& agent, const DestructuringSite& site, Value value);
Thrown throw_not_defined(Agent& agent, const String* name);
Thrown throw_fault(Agent& agent, Fault fault, const syntax::Variable* variable);

}  // namespace tickwise::interpreter
