// The instructions behind methods, classes, `super` and private names. See opcodes.h.
#pragma once

#include "model/interpreter/frame.h"

namespace tickwise::interpreter {

Completion<void> define_object_method(Agent& agent, Frame& frame, const syntax::Property& property);
Completion<void> new_class(Agent& agent, Frame& frame, const Code& code);
Completion<void> define_element(Agent& agent, Frame& frame, const Instruction& instruction);
Completion<void> initialize_statics(Agent& agent, Frame& frame);
Completion<void> initialize_instance(Agent& agent, Frame& frame);
void push_super_constructor(Frame& frame);
Thrown throw_bad_super_constructor(Agent& agent, Value constructor, Value parent);
Completion<void> get_super(Agent& agent, Frame& frame);
Completion<void> set_super(Agent& agent, Frame& frame);
Completion<void> get_private(Agent& agent, Frame& frame);
Completion<void> set_private(Agent& agent, Frame& frame);

}  // namespace tickwise::interpreter
