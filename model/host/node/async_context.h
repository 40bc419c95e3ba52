// AsyncLocalStorage and AsyncResource. What they keep is the realm's `job_context`, which each job,
// tick, timer, immediate, port and piece of pool work carries from where it was made.
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

extern const Intrinsic kAsyncHooksModule;
extern const Intrinsic kAsyncResourceConstructor;

}  // namespace tickwise::node
