// The promise chains inside Node's own library, which matter only by their length.
#pragma once

#include "model/async/promise.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"

namespace tickwise::node {

// A promise that settles as `source` does, that many jobs later.
inline Promise* relay(Agent& agent, Promise* source, int jobs) {
  for (; jobs > 0; --jobs) {
    Promise* next = make_promise(agent);
    source->then(agent, Value::undefined(), Value::undefined(), {.promise = next});
    source = next;
  }
  return source;
}

// Such a chain is true in its length, but not in how often it asks an object for `then`.
inline void require_no_inherited_then(Agent& agent) {
  if (agent.intrinsic(kObjectPrototype)->find_own(agent, "then"_s) != nullptr) {
    unsupported("this function of Node's while every object has a `then`");
  }
}

// Nor in how often it asks for the class of the next promise.
inline void require_original_species(Agent& agent) {
  const Property* species =
      agent.intrinsic(kPromiseConstructor)->find_own(agent, &symbols::kSpecies);
  if (species == nullptr || species->kind != Property::Kind::Accessor ||
      species->value.as_internal<AccessorPair>()->getter.as_if<NativeFunction>() == nullptr) {
    unsupported("this function of Node's, with the species of promises replaced");
  }
}

// SafePromisePrototypeFinally in lib/internal/per_context/primordials.js takes this many jobs.
inline constexpr int kJobsInSafeFinally = 5;

}  // namespace tickwise::node
