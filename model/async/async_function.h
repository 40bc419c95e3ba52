#pragma once

#include <optional>

#include "model/async/promise.h"
#include "model/runtime/coroutine.h"

namespace tickwise {

// Resumes `body` and, if it then awaits, has `continuation` wait for the value. Gives the
// suspension in any other case.
Completion<std::optional<Suspension>> resume_until_awaiting(Agent& agent, Coroutine& body,
                                                            Resumption how, Value value,
                                                            Continuation& continuation);

inline Resumption resumption_after(bool fulfilled) {
  return fulfilled ? Resumption::Next : Resumption::Throw;
}

}  // namespace tickwise
