// A clock value is a difference of reads plus a constant, which is no longer so once a program
// divides it, rounds it or makes it a delay. Then it is pinned: a search tries each whole number of
// milliseconds that it can be. What is computed from it is Varying where it is printed, but exact
// where it decides something.
#pragma once

#include <span>

#include "model/runtime/agent.h"

namespace tickwise {

// A Varying number has no clock terms, so they can say that it is pinned.
inline Value pinned(Value number) { return number.tracked_as(Tracking::Varying, {.later = 1}); }
inline bool is_pinned(Value value) {
  return value.tracking() == Tracking::Varying && value.is_number() &&
         value.clock_terms().later != 0;
}

// If each is a plain number, a pinned one, or can be pinned, makes all plain. The caller must mark
// its result as pinned.
bool pin_all(Agent& agent, std::span<Value> numbers);

// For a value that is about to decide something: its plain number if it is pinned, or else itself.
Value exactly(Value value);
// The same, for a delay. With `drops_fraction`, the time between two reads of a finer clock will
// do.
Value exact_delay(Agent& agent, Value delay, bool drops_fraction);

}  // namespace tickwise
