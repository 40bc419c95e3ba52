#pragma once

#include "model/runtime/native.h"

namespace tickwise {

Completion<Value> promise_all(Agent& agent, const Call& call);
Completion<Value> promise_all_settled(Agent& agent, const Call& call);
Completion<Value> promise_any(Agent& agent, const Call& call);
Completion<Value> promise_race(Agent& agent, const Call& call);

}  // namespace tickwise
