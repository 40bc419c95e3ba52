// lib/internal/process/task_queues.js and promises.js (Node 26)
#pragma once

#include <vector>

#include "model/host/node/callback.h"

namespace tickwise {

class TaskQueues {
 public:
  void next_tick(Agent& agent, Object& callback, Arguments arguments);
  void rejected_without_handler(Agent& agent, Promise& promise);
  void handled_after_rejection(Agent& agent, Promise& promise);

  // processTicksAndRejections. A throw abandons it, and leaves the rest for the next one. Garbage
  // may be collected, so whatever the caller still needs must be reachable from the realm.
  Completion<void> drain(Agent& agent);

  [[nodiscard]] bool has_work(Agent& agent) const;
  void list_waiting(std::vector<Ticket>& waiting) const;
  void trace(Tracer& tracer) { tracer(ticks_, unhandled_, handled_late_); }

 private:
  Completion<bool> process_rejections(Agent& agent);

  HeapQueue<Callback> ticks_;
  HeapQueue<Promise*> unhandled_;
  HeapQueue<Promise*> handled_late_;
};

}  // namespace tickwise
