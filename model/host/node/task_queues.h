// lib/internal/process/task_queues.js and promises.js (Node 26)
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "model/host/node/callback.h"
#include "model/runtime/printing.h"

namespace tickwise::node {

class TaskQueues {
 public:
  void next_tick(Agent& agent, Object& callback, Arguments arguments);
  void rejected_without_handler(Agent& agent, Promise& promise);
  void handled_after_rejection(Agent& agent, Promise& promise);

  // processTicksAndRejections. A throw abandons it, and leaves the rest for the next one. Garbage
  // may be collected, so whatever the caller still needs must be reachable from the realm.
  Completion<void> drain(Agent& agent);
  // The same, once a callback from C++ has returned, whose context then ends.
  Completion<void> drain_after_callback(Agent& agent);

  // Each run of writes by the console has a tick that does nothing. The model leaves it out, and
  // only remembers where it would stand, since a spy on nextTick sees no other until it has run.
  void imagine_write_tick(Stream stream) {
    if (!has_write_tick(stream)) write_ticks_[index_of(stream)] = turns_ + ticks_.size() + 1;
  }
  void forget_write_tick(Stream stream) {
    write_ticks_[index_of(stream)] = std::min(write_ticks_[index_of(stream)], turns_);
  }
  [[nodiscard]] bool has_write_tick(Stream stream) const {
    return write_ticks_[index_of(stream)] > turns_;
  }
  [[nodiscard]] bool has_ever_written(Stream stream) const {
    return write_ticks_[index_of(stream)] != 0;
  }

  [[nodiscard]] bool has_work(Agent& agent) const;
  void list_waiting(std::vector<Ticket>& waiting) const;
  void trace(Tracer& tracer) {
    tracer(ticks_, unhandled_, handled_late_, outermost_context_, context_of_drain_);
    for (const Stream stream : {Stream::Out, Stream::Error}) tracer(has_write_tick(stream));
  }

 private:
  Completion<bool> process_rejections(Agent& agent);
  static std::size_t index_of(Stream stream) { return static_cast<std::size_t>(stream); }

  HeapQueue<Callback> ticks_;
  HeapQueue<Promise*> unhandled_;
  HeapQueue<Promise*> handled_late_;
  // DEVIATION: a tick that throws leaves its context behind, for `rejectionHandled` to see.
  Cell* outermost_context_ = nullptr;
  Cell* context_of_drain_ = nullptr;            // while jobs run, each in its own
  std::uint64_t turns_ = 1;                     // counts each tick, and each end of the queue
  std::array<std::uint64_t, 2> write_ticks_{};  // the turn by which each stream's has run
};

}  // namespace tickwise::node
