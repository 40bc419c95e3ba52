#pragma once

#include <optional>
#include <vector>

#include "model/host/clock.h"
#include "model/host/node/callback.h"

namespace tickwise::node {

struct TimerChain;

struct Timeout : Object {
  static constexpr ObjectClass kClass{"Timeout"};

  Timeout(Object* prototype, const Callback& to_run);
  void trace(Tracer& tracer) override;

  Callback callback;           // without a function once it has been cleared
  TimerChain* list = nullptr;  // while it is in one
  Timeout* previous = nullptr;
  Timeout* next = nullptr;
  Instant start;
  std::uint32_t duration = 1;
  bool repeats = false;
  bool is_referenced = true;
  bool is_destroyed = false;       // cleared, or fired for the last time
  bool is_unenrolled = false;      // cleared in time, so that nothing revives it
  bool answers_to_number = false;  // from when it is first asked for its id until it is destroyed
};

// The timers of one duration, oldest first.
struct TimerChain : Cell {
  void trace(Tracer& tracer) override { tracer(head, tail); }

  // Takes the timer out of any list that it is in.
  void append(Timeout& timer);
  static void unlink(Timeout& timer);
  void list_waiting(std::vector<Ticket>& waiting) const;

  Timeout* head = nullptr;
  Timeout* tail = nullptr;

 protected:
  ~TimerChain() = default;
};

struct TimerOptions {
  bool repeats = false;
  bool is_referenced = true;
};

// What lies between setTimeout and libuv's timers. Node 11 replaced its design.
class TimerScheduler : public Cell {
 public:
  // `delay` is between 1 and 2^31 - 1.
  virtual Timeout& start(Agent& agent, Object* prototype, const Callback& callback, double delay,
                         TimerOptions options) = 0;
  virtual void clear(Agent& agent, Timeout& timer) = 0;
  virtual void refresh(Agent& agent, Timeout& timer) = 0;
  // Gives what `ref` or `unref` returns.
  virtual Value set_referenced(Agent& agent, Timeout& timer, bool is_referenced) = 0;

  // uv__update_time, which overwrites the loop's cached time.
  Instant read_clock(Agent& agent);
  // The update that follows the poll's wait.
  virtual void poll_returned(Agent& /*agent*/) {}
  // uv__run_timers, with the read before it. True if a libuv timer fired.
  virtual bool run_pass(Agent& agent) = 0;

  [[nodiscard]] virtual bool is_armed() const = 0;
  [[nodiscard]] virtual bool keeps_loop_alive() const = 0;
  virtual std::optional<Instant> deadline(Clock& clock) = 0;
  virtual void list_waiting(std::vector<Ticket>& waiting) const = 0;

 protected:
  ~TimerScheduler() = default;

  // Gives a timer that starts over its new place in the trace.
  static void requeue(Agent& agent, Timeout& timer, bool was_waiting, std::uint32_t offset);

  Instant cached_time_;
};

// In legacy_timers.cpp.
TimerScheduler& make_legacy_timers(Agent& agent);
// In untimed_timers.cpp.
TimerScheduler& make_untimed_timers(Agent& agent, Backlog& backlog);

}  // namespace tickwise::node
