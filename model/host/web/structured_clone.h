// https://html.spec.whatwg.org/#safe-passing-of-structured-data
#pragma once

#include "model/runtime/native.h"

namespace tickwise::web {

// The copy that `structuredClone(value)` or `postMessage(value)` makes, given that call.
Completion<Value> structured_clone(Agent& agent, const Call& call);
// The same, where the message of a failure starts with `context`.
Completion<Value> clone_argument(Agent& agent, const Call& call, const std::string& context);

}  // namespace tickwise::web
