// lib/assert.js (Node 26)
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

extern const Intrinsic kAssertModule;
extern const Intrinsic kStrictAssertModule;

}  // namespace tickwise::node
