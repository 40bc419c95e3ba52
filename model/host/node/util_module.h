// lib/util.js and promisify in lib/internal/util.js (Node 26)
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

extern const Intrinsic kUtilModule;

}  // namespace tickwise::node
