// https://wicg.github.io/scheduling-apis/
#pragma once

#include "model/runtime/object.h"

namespace tickwise::browser {

// The window's `scheduler` and `TaskController`.
extern const BuiltinTable kSchedulerGlobals;

// What `scheduler.yield` inherits in the rest of the running task.
void enter_background_priority(Agent& agent);

}  // namespace tickwise::browser
