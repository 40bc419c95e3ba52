// `once` and `on` in lib/events.js (Node 26), for emitters and targets alike.
#pragma once

#include "model/runtime/native.h"

namespace tickwise::node {

Completion<Value> events_once(Agent& agent, const Call& call);
Completion<Value> events_on(Agent& agent, const Call& call);

}  // namespace tickwise::node
