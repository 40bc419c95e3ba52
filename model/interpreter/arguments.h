// https://tc39.es/ecma262/#sec-arguments-exotic-objects
#pragma once

#include "model/interpreter/frame.h"

namespace tickwise::interpreter {

Object* make_arguments_object(Agent& agent, const Invocation& invocation);

// Ties the elements of the arguments object on the stack to a sloppy function's parameters, which
// are in the frame's environment.
void map_arguments(Agent& agent, Frame& frame, const syntax::Function& function);

}  // namespace tickwise::interpreter
