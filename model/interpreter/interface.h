// What a host needs of the interpreter. In return for these, the interpreter:
//  - keeps Agent::source_offset current, and counts a step for each call and loop iteration;
//  - gives each frame activation a RepetitionWatch, consulted on every jump backwards;
//  - passes a BusyWait to compare() where a comparison alone ends a loop (as its test, or as
//    `if (...) break`) that calls nothing but clocks and Math and never suspends; a variable that
//    such a loop assigns is afterwards tracked as Varying, unless it holds a clock value;
//  - shows the prover any other round of a loop in which a clock said that it was too early;
//  - computes only with plain numbers itself, and leaves the rest to runtime/operators.h;
//  - follows Agent::rules where versions differ, since one Script serves every profile.
#pragma once

#include <optional>
#include <string_view>

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

struct Script;

// This thread's stack of frames, emptied: a Stop may have left some behind.
CallStack& fresh_call_stack();

// A program that is no module, run as Node runs it: as the body of a function of `exports`,
// `require`, `module`, `__filename` and `__dirname`.
Completion<Value> run_as_commonjs(Agent& agent, const Script& script, Value this_value,
                                  Arguments arguments);
// The same program run as a classic script, whose `var`s are the global object's.
Completion<Value> run_as_classic_script(Agent& agent, const Script& script);

// What Function.prototype.toString and console.log need to know of the program's own functions.
struct FunctionSource {
  std::string_view text;  // UTF-8
  bool is_class = false;
};
// Nothing for any other object.
std::optional<FunctionSource> source_of(Object& function);
// False only if no call of the function can depend on its arguments.
bool may_read_arguments(Object& function);

}  // namespace tickwise
