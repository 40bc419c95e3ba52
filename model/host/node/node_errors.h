// Node's errors with a `code`: lib/internal/errors.js and validators.js (Node 26).
#pragma once

#include <string>
#include <string_view>

#include "model/host/web/abort.h"
#include "model/runtime/agent.h"
#include "model/runtime/intrinsics.h"

namespace tickwise::node {

inline constexpr std::string_view kOriginOfRejection =
    "This error originated either by throwing inside of an async function without a catch block, "
    "or by rejecting a promise which was not handled with .catch().";

Object* make_node_error(Agent& agent, const Intrinsic& prototype, const String* code,
                        std::string_view message);

// What stands for a rejection whose reason is no error: lib/internal/process/promises.js.
Object* make_unhandled_rejection(Agent& agent, Value reason);

// determineSpecificType: what follows "Received".
Completion<std::string> specific_type(Agent& agent, Value value);
// ERR_INVALID_ARG_TYPE. `expected` follows "must be": "of type function".
Thrown throw_invalid_argument(Agent& agent, std::string_view name, std::string_view expected,
                              Value received);

Completion<Object*> require_function(Agent& agent, Value value, std::string_view name);

// Node's own AbortError, with the signal's reason as its cause.
Object* make_abort_error(Agent& agent, const web::AbortSignal& signal);
// Throws that error. The signal may be null.
Completion<void> throw_if_aborted(Agent& agent, const web::AbortSignal* signal);

}  // namespace tickwise::node
