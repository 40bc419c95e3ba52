// The clocks that Node gives a program, beside Date.
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

extern const Intrinsic kPerformance;
extern const Intrinsic kPerfHooksModule;
extern const Intrinsic kHrtime;

}  // namespace tickwise::node
