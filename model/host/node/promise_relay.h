// The promise chains inside Node's own library, which matter only by their length.
#pragma once

#include "model/async/promise.h"

namespace tickwise {

// A promise that settles as `source` does, that many jobs later.
inline Promise* relay(Agent& agent, Promise* source, int jobs) {
  for (; jobs > 0; --jobs) {
    Promise* next = make_promise(agent);
    source->then(agent, Value::undefined(), Value::undefined(), {.promise = next});
    source = next;
  }
  return source;
}

// SafePromisePrototypeFinally in lib/internal/per_context/primordials.js takes this many jobs.
inline constexpr int kJobsInSafeFinally = 5;

}  // namespace tickwise
