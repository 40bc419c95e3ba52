#pragma once

#include "model/async/jobs.h"
#include "model/builtins/support.h"

namespace tickwise {

// https://html.spec.whatwg.org/#dom-queuemicrotask
// Hosts differ only in the error that `Require` throws for what is no function.
template <Completion<Value> (*Require)(Agent&, Value) = require_callable>
Completion<Value> queue_microtask(Agent& agent, const Call& call) {
  enqueue_microtask(agent, *TRY(Require(agent, call[0])).as_object());
  return Value::undefined();
}

}  // namespace tickwise
