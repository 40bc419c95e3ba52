// V8 has a megabyte of stack, and how many calls or arguments fit in it depends on its build and on
// what it has compiled. The model answers only where they surely fit, or surely do not.
#pragma once

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

inline constexpr const char* kDeepStack =
    "a stack so deep that the result depends on where V8's overflows";

// V8 passes arguments on the stack, a word each.
Completion<void> check_argument_count(Agent& agent, double count);
void assume_arguments_fit(const Agent& agent);

// A call so deep that V8 may have overflowed by now. From here on the run is one example, unless
// the recursion goes on to overflow with no effect but that and counting. A built-in that recurses
// by itself gives no callee.
void note_deep_call(Agent& agent, Value callee, Value receiver, Arguments arguments,
                    bool may_catch);
void note_stack_overflow(Agent& agent);
// Whether such a recursion has counted, which made the count a value that varies.
bool has_measured_stack(const Agent& agent);

}  // namespace tickwise
