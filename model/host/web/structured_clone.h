// https://html.spec.whatwg.org/#safe-passing-of-structured-data
#pragma once

#include "model/runtime/native.h"

namespace tickwise {

// The copy that `structuredClone(value)` or `postMessage(value)` makes, given that call.
Completion<Value> structured_clone(Agent& agent, const Call& call);

}  // namespace tickwise
