// lib/internal/timers.js, lib/timers.js and Environment::RunTimers in src/env.cc (Node 26)
#pragma once

#include <optional>
#include <vector>

#include "model/host/deadline_queue.h"
#include "model/host/node/callback.h"

namespace tickwise {

struct TimerList;

struct Timeout final : Object {
  static constexpr ObjectClass kClass{"Timeout"};

  Timeout(Object* prototype, BuiltinTable internals, const Callback& to_run)
      : Object(prototype, kClass, internals), callback(to_run) {}
  void trace(Tracer& tracer) override;

  Callback callback;          // without a function once it has been cleared
  TimerList* list = nullptr;  // while it is in one
  Timeout* previous = nullptr;
  Timeout* next = nullptr;
  Instant start;
  std::uint32_t duration = 1;
  bool repeats = false;
  bool is_referenced = true;
  bool is_destroyed = false;   // cleared, or fired for the last time
  bool is_unenrolled = false;  // cleared in time, so that nothing revives it
};

// The timers of one duration, oldest first.
struct TimerList final : Cell {
  explicit TimerList(std::uint32_t milliseconds) : duration(milliseconds) {}
  void trace(Tracer& tracer) override { tracer(head, tail, duration); }

  void append(Timeout& timer);
  void unlink(Timeout& timer);

  DeadlineEntry deadline;
  Timeout* head = nullptr;
  Timeout* tail = nullptr;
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

class Timers {
 public:
  void start(Agent& agent, Timeout& timer);
  void clear(Agent& agent, Timeout& timer);
  void refresh(Agent& agent, Timeout& timer);
  void set_referenced(Timeout& timer, bool is_referenced);

  // uv__update_time, which overwrites the loop's cached time.
  Instant read_clock(Agent& agent);
  // uv__run_timers, with the read before it. True if a batch ran.
  bool run_pass(Agent& agent);

  [[nodiscard]] bool is_armed() const { return shared_.is_armed(); }
  [[nodiscard]] bool keeps_loop_alive() const { return shared_.is_referenced && is_armed(); }
  std::optional<Instant> deadline(Clock& clock) { return shared_.deadline(clock); }
  void list_waiting(std::vector<Ticket>& waiting) const;
  void trace(Tracer& tracer);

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

  Instant cached_time_;
  SharedTimer shared_;
  DeadlineQueue<TimerList> queue_;
  Object* lists_by_duration_ = nullptr;
  TimerList* picked_list_ = nullptr;  // these two outlive a drain, which may clear them
  Timeout* picked_timer_ = nullptr;
  std::uint32_t referenced_count_ = 0;
};

}  // namespace tickwise
