#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

// util.isDeepStrictEqual: lib/internal/util/comparisons.js (Node 26)
Completion<bool> is_deep_strict_equal(Agent& agent, Value left, Value right);

}  // namespace tickwise::node
