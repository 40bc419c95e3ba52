// lib/internal/timers.js, lib/timers.js and Environment::RunTimers in src/env.cc (Node 26)
#pragma once

#include <optional>
#include <vector>

#include "model/host/deadline_queue.h"
#include "model/host/node/timer_scheduler.h"

namespace tickwise::node {

struct TimerList final : TimerChain {
  explicit TimerList(std::uint32_t milliseconds) : duration(milliseconds) {}
  void trace(Tracer& tracer) override {
    TimerChain::trace(tracer);
    tracer(duration);
  }

  DeadlineEntry deadline;
  std::uint32_t duration;
};

// The one libuv timer that serves all the lists.
class SharedTimer {
 public:
  // A new list moves the timer to `deadline` if its key is the earliest known. Whether it is can
  // wait until someone asks, which spares a search from comparing each key with the others at once.
  void offer(Heap& heap, Instant key, Instant deadline);
  void arm(Instant key, Instant deadline);
  void forget_earliest_key(Clock& clock);
  void disarm() { deadline_.reset(); }

  [[nodiscard]] bool is_armed() const { return deadline_ || !offered_keys_.empty(); }
  std::optional<Instant> deadline(Clock& clock);
  void trace(Tracer& tracer);

  bool is_referenced = false;

 private:
  std::optional<Instant> earliest_key_;  // nextExpiry
  std::optional<Instant> deadline_;
  HeapVector<Instant> offered_keys_;
  HeapVector<Instant> offered_deadlines_;
};

class Timers final : public TimerScheduler {
 public:
  Timeout& start(Agent& agent, Object* prototype, const Callback& callback, double delay,
                 TimerOptions options) override;
  void clear(Agent& agent, Timeout& timer) override;
  void refresh(Agent& agent, Timeout& timer) override;
  Value set_referenced(Agent& agent, Timeout& timer, bool is_referenced) override;
  bool run_pass(Agent& agent) override;

  [[nodiscard]] bool is_armed() const override { return shared_.is_armed(); }
  [[nodiscard]] bool keeps_loop_alive() const override {
    return shared_.is_referenced && is_armed();
  }
  std::optional<Instant> deadline(Clock& clock) override { return shared_.deadline(clock); }
  void list_waiting(std::vector<Ticket>& waiting) const override;
  void trace(Tracer& tracer) override;

  // Whether no timer has ever been unreferenced or refreshed. The effect of either can depend on
  // where a batch ends. This is history, and no part of the state.
  [[nodiscard]] bool are_plain() const { return are_plain_; }

 private:
  void insert(Agent& agent, Timeout& timer, Instant start);
  TimerList* find_list(Agent& agent, std::uint32_t duration);
  void delete_list(Agent& agent, TimerList& list);
  void count_reference(bool is_added);
  void destroy(Timeout& timer);

  void run_batch(Agent& agent, Instant now);
  Completion<TimerList*> process_lists(Agent& agent, Instant now);
  Completion<void> process_list(Agent& agent, TimerList& list, Instant now);
  Completion<void> fire(Agent& agent, Timeout& timer);

  SharedTimer shared_;
  DeadlineQueue<TimerList> queue_;
  Object* lists_by_duration_ = nullptr;
  TimerList* picked_list_ = nullptr;  // these two outlive a drain, which may clear them
  Timeout* picked_timer_ = nullptr;
  std::uint32_t referenced_count_ = 0;
  bool are_plain_ = true;
};

}  // namespace tickwise::node
