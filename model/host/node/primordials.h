#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

// The language's built-ins as Node's library has them, saved before any program could change them.
// Each is found when it is first asked for, from its name: `ArrayPrototypePush` is
// `Array.prototype.push`, with the receiver as its first argument.
extern const Intrinsic kPrimordials;

}  // namespace tickwise::node
