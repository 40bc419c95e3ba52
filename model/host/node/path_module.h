// lib/path.js (Node 26), as on POSIX
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

extern const Intrinsic kPathModule;

}  // namespace tickwise::node
