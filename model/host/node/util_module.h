// lib/util.js and promisify in lib/internal/util.js (Node 26)
#pragma once

#include "model/runtime/agent.h"

namespace tickwise {

extern const Intrinsic kUtilModule;

}  // namespace tickwise
