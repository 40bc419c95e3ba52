// https://html.spec.whatwg.org/#safe-passing-of-structured-data
#pragma once

#include "model/runtime/native.h"

namespace tickwise::web {

// The copy that `structuredClone(value, options)` makes, given that call.
Completion<Value> structured_clone(Agent& agent, const Call& call);
// The same, where the message of a failure starts with `context`. A port's postMessage also
// `takes_list` of what to transfer in place of the options.
Completion<Value> clone_argument(Agent& agent, const Call& call, const std::string& context,
                                 bool takes_list = false);

}  // namespace tickwise::web
