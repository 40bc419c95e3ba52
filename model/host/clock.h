#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "model/runtime/computing_time.h"
#include "model/runtime/host_hooks.h"
#include "model/runtime/tracer.h"

namespace tickwise {

class Backlog;

// One of the things that a host is free to do next.
struct Alternative {
  Instant earliest;
  // The host would not sit idle past this, so any time that passes later is a stall.
  std::optional<Instant> latest;
};

// How much of a program's computing a clock has let time pass for.
struct ComputingMark {
  Nanoseconds time = 0;
  Nanoseconds remainder = 0;  // under a millisecond
};

// Everything that a host cannot decide for itself: time, wake-ups and the thread pool. Following a
// schedule, each question has one answer. In a search, each is a choice.
class Clock {
 public:
  // Whether moments can be compared by their offsets alone.
  [[nodiscard]] virtual bool is_concrete() const = 0;

  // A fresh read by the event loop. Any amount of time may have passed since the last.
  virtual Instant read() = 0;
  // A read straight after another, where any stall between the two could as well have come before
  // both. A search can then do with one variable.
  virtual Instant read_again() { return read(); }
  virtual bool at_or_before(Instant first, Instant second) = 0;
  // The index of the earliest; of several that tie, the first.
  virtual std::size_t earliest(std::span<const Instant> moments) = 0;

  virtual void begin_poll() = 0;
  // Numbers a piece of work for the thread pool.
  virtual std::uint32_t submit_job() = 0;
  // Which of the `pending` jobs, by index, arrives next in this poll. If `must`, one does.
  virtual std::optional<std::size_t> next_arrival(std::span<const std::uint32_t> pending,
                                                  bool must) = 0;
  // Whether the runtime's own housekeeping has one more task for this poll, which wakes it. That
  // `matters` only if the rest of the turn has something to run.
  virtual bool wakes_early(bool matters) = 0;
  // The poll blocks until the deadline.
  virtual void wait_until(Instant deadline) = 0;
  // The poll blocks for any time up to the deadline, and then something wakes it.
  virtual void wait_for_event(std::optional<Instant> deadline) = 0;

  // The last moment that is known to have come. This is no read.
  [[nodiscard]] virtual Instant present() const = 0;
  // Picks an alternative, which costs no stall, and reads the clock at the time that it happens. On
  // the ideal schedule that is `usual`, at `usual_time`.
  virtual std::size_t choose(std::span<const Alternative> alternatives, std::size_t usual,
                             Instant usual_time) = 0;

  // If the next choice is sure to be the usual one: how much later than `usual_time` an alternative
  // must be for this clock to have no interest in it. Of those, a host need show only the first.
  [[nodiscard]] virtual std::optional<std::int64_t> foresight() const { return std::nullopt; }

  // Whether something holds of the world outside, such as that a file is there. It does on the
  // ideal schedule.
  virtual bool supposes() = 0;

  // See HostHooks.
  virtual Value read_for_program(ClockKind kind) = 0;
  virtual bool has_elapsed(const ElapsedQuestion& question) = 0;
  virtual std::optional<std::int64_t> pin_elapsed(ClockTerms reads) = 0;

  // Null unless time is left out of the run.
  [[nodiscard]] Backlog* backlog() const { return backlog_; }

  // The agent whose computing takes time.
  void watch(const Agent& agent) { agent_ = &agent; }

  Clock(const Clock&) = delete;
  Clock& operator=(const Clock&) = delete;

 protected:
  explicit Clock(Backlog* backlog = nullptr) : backlog_(backlog) {}
  ~Clock() = default;

  // What a program reads at the start of the run. Real runs differ, so the numbers only need to
  // look plausible.
  static constexpr double face_origin(ClockKind kind) {
    return kind == ClockKind::Wall ? 1'700'000'000'000 : 30;
  }

  // The most whole milliseconds that the program has computed since `mark`, which moves up to
  // now. Short stretches do not add up, so a program of many small callbacks takes no time.
  std::int64_t take_computing_time(ComputingMark& mark) const {
    const Nanoseconds now = computing_time(*agent_);
    const Nanoseconds stretch = now - std::exchange(mark.time, now);
    if (stretch < kMillisecond / 10) return 0;
    const Nanoseconds total = mark.remainder + stretch;
    mark.remainder = total % kMillisecond;
    return total / kMillisecond;
  }

 private:
  Backlog* backlog_;
  const Agent* agent_ = nullptr;
};

}  // namespace tickwise
