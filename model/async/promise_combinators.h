#pragma once

#include <optional>
#include <span>

#include "model/runtime/native.h"

namespace tickwise {

// The state of one call of a combinator. Its inputs fill it in any order, and nothing reads it
// until the last has.
struct Join {
  Object* promise = nullptr;
  std::span<const Value> results;  // empty where the input has yet to settle
};
std::optional<Join> as_join(Cell& cell);

// Thrown as a C++ exception if a run that forgets the places of results proves to need them.
struct ResultsDiffer {};

Completion<Value> promise_all(Agent& agent, const Call& call);
Completion<Value> promise_all_settled(Agent& agent, const Call& call);
Completion<Value> promise_any(Agent& agent, const Call& call);
Completion<Value> promise_race(Agent& agent, const Call& call);

}  // namespace tickwise
