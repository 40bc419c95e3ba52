// lib/timers.js (Node 10.22). Nothing is drained between immediates.
#include <utility>

#include "model/host/node/immediates.h"
#include "model/host/node/node_host.h"
#include "model/runtime/errors.h"

namespace tickwise::node {

// Environment::CheckImmediate (Node 10). If the last immediate throws, nothing is drained.
void Immediates::run_without_drains(Agent& agent) {
  do {
    node_host(agent).finish_callback(agent, process_without_drains(agent).threw());
  } while (has_outstanding_);
}

// processImmediate and tryOnImmediate (Node 10)
Completion<void> Immediates::process_without_drains(Agent& agent) {
  Immediate* immediate = std::exchange(outstanding_, nullptr);
  if (immediate == nullptr) {
    immediate = std::exchange(head_, nullptr);
    tail_ = nullptr;
  }
  for (; immediate != nullptr; immediate = immediate->next) {
    // DEVIATION: a bug of Node's. One that an `uncaughtException` listener has cleared is begun all
    // the same, and counted twice. Those after it are lost, though they still count.
    if (immediate->is_destroyed) {
      --count_;
      if (!immediate->callback.arguments.empty()) break;
      return throw_type_error(agent, "Cannot read property '0' of undefined");
    }
    destroy(*immediate);
    if (immediate->callback.run(agent, immediate).threw()) {
      outstanding_ = immediate->next;
      has_outstanding_ |= outstanding_ != nullptr;
      return Thrown{};
    }
  }
  has_outstanding_ = false;
  return {};
}

}  // namespace tickwise::node
