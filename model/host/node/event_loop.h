// libuv's loop, without the timer: uv__io_poll in src/unix/linux.c, uv__async_io in
// src/unix/async.c and uv__run_closing_handles in src/unix/core.c (1.52).
#pragma once

#include <optional>
#include <vector>

#include "model/host/clock.h"
#include "model/runtime/agent.h"
#include "model/runtime/heap_vector.h"
#include "model/trace/recorder.h"

namespace tickwise::node {

// A uv_async_t, such as the one behind a MessagePort.
class AsyncHandle : public Cell {
 public:
  virtual void on_wake(Agent& agent) = 0;
  virtual void on_closed(Agent& agent) = 0;
  virtual void list_waiting(std::vector<Ticket>& waiting) = 0;
  void trace(Tracer& tracer) override { tracer(is_referenced, is_signalled, is_closing); }

  bool is_referenced = true;
  bool is_signalled = false;
  bool is_closing = false;

 protected:
  ~AsyncHandle() = default;
};

// One piece of work for the thread pool, such as a uv_fs_t.
class PoolJob : public Cell {
 public:
  virtual void on_done(Agent& agent) = 0;
  void trace(Tracer& tracer) override { tracer(context); }

  Cell* context = nullptr;  // see Realm::job_context
  Ticket ticket;
  std::uint32_t number = 0;

 protected:
  ~PoolJob() = default;
};

// A handle or job stays reachable while its own callback runs.
class EventLoop {
 public:
  void open(Agent& agent, AsyncHandle& handle);
  // The handles so far were opened by a callback of the thread pool's.
  void put_handles_before_platform() { handles_before_platform_ = handles_.size(); }
  void signal(AsyncHandle& handle);
  void close(Heap& heap, AsyncHandle& handle);
  void submit(Agent& agent, Clock& clock, PoolJob& job);

  // What the rest of Node means for a poll.
  struct Surroundings {
    bool has_referenced_timer = false;
    bool has_referenced_immediate = false;
    bool check_phase_has_work = false;
  };
  // The first half of a poll. `deadline()` gives the moment that the timer is armed for, if it is.
  // False if nothing came before that.
  template <typename Deadline>
  bool wait(Agent& agent, Clock& clock, const Surroundings& surroundings, Deadline deadline) {
    clock.begin_poll();
    const bool may_block = (surroundings.has_referenced_timer || has_referenced_work()) &&
                           !surroundings.has_referenced_immediate && closing_.empty() &&
                           !is_signalled_;
    if (may_block) return block(agent, clock, deadline(), surroundings.check_phase_has_work);
    collect_arrivals(agent, clock, false);
    return true;
  }
  // The second half of a poll.
  void dispatch(Agent& agent, Clock& clock);
  void run_closing_handles(Agent& agent);

  [[nodiscard]] bool is_alive() const { return has_referenced_work() || !closing_.empty(); }
  void list_waiting(std::vector<Ticket>& waiting) const;
  void trace(Tracer& tracer);

 private:
  void visit_next_handle(Agent& agent);
  [[nodiscard]] bool has_referenced_work() const;
  // False if nothing came before the deadline.
  bool block(Agent& agent, Clock& clock, std::optional<Instant> deadline, bool waking_matters);
  void collect_arrivals(Agent& agent, Clock& clock, bool must);

  HeapVector<AsyncHandle*> handles_;
  HeapQueue<AsyncHandle*> unvisited_;  // in this poll
  HeapVector<AsyncHandle*> closing_;
  HeapVector<AsyncHandle*> closing_now_;
  HeapVector<PoolJob*> running_jobs_;
  HeapQueue<PoolJob*> arrived_jobs_;
  Cell* current_ = nullptr;
  bool has_stray_task_ = false;  // which woke this poll
  std::uint32_t handles_before_platform_ = 0;
  bool is_signalled_ = false;  // the descriptor that all handles share
};

}  // namespace tickwise::node
