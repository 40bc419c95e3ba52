// lib/timers/promises.js (Node 26)
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

extern const Intrinsic kPromiseTimersModule;

}  // namespace tickwise::node
