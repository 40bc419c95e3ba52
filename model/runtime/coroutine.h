#pragma once

#include <cstdint>

#include "model/runtime/agent.h"

namespace tickwise {

enum class Resumption : std::uint8_t { Next, Throw, Return };

struct Suspension {
  enum class Kind : std::uint8_t {
    Await,
    Yield,
    YieldResult,  // from `yield*` in a sync generator: the value is the delegate's own result
                  // object
    Return,
  };

  Kind kind = Kind::Return;
  Value value;
};

// The body of a generator, an async function or a module, paused. It knows nothing of promises:
// async/ decides when it goes on. In an async generator the body itself asks for the awaits that
// belong to `yield`, to `return x` and to being resumed with Return.
class Coroutine : public Cell {
 public:
  // Runs until the next suspension, or throws what the body did not catch. The first resumption is
  // always Next, and one after an Await is never Return.
  virtual Completion<Suspension> resume(Agent& agent, Resumption how, Value value) = 0;
  // The same, when what it asked to await threw before anything could wait for it.
  virtual Completion<Suspension> fail_await(Agent& agent, Value error) {
    return resume(agent, Resumption::Throw, error);
  }
  // While it is suspended: clears the variables that the rest of its code cannot read.
  virtual void forget_dead_variables(Agent& /*agent*/) {}

 protected:
  ~Coroutine() = default;
};

}  // namespace tickwise
