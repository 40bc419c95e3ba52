// lib/path.js (Node 26), as on POSIX
#pragma once

#include "model/runtime/agent.h"

namespace tickwise {

extern const Intrinsic kPathModule;

}  // namespace tickwise
