#pragma once

#include <cstddef>
#include <cstdint>

#include "model/contract/schedule.h"

namespace tickwise {

// Date.now ticks this long before the loop's clock does.
inline constexpr Nanoseconds kWallClockLead = kMillisecond / 2;

// How time passes under a schedule. The model and the clock library both run this, so they agree.
// Time starts at 0, on a whole millisecond of the loop's clock.
class ControlledTime {
 public:
  // Code takes no time, so a program that keeps looking at the clock, or keeps the loop turning,
  // would wait for ever. It gets a millisecond for this many looks or turns in vain.
  static constexpr std::uint32_t kLooksPerMillisecond = 32;
  static constexpr std::uint32_t kTurnsPerMillisecond = 100;

  explicit ControlledTime(const Schedule& schedule) : schedule_(&schedule) {}

  // A numbered read by the event loop.
  Nanoseconds read_for_loop() {
    idle_looks_ = 0;
    return read();
  }

  // A numbered read by the program.
  Nanoseconds read_for_program() {
    if (!pinned() && ++idle_looks_ >= kLooksPerMillisecond) pass(kMillisecond);
    return read();
  }

  // Starts a turn's poll and returns its number.
  std::uint32_t begin_poll() {
    if (!pinned() && ++idle_turns_ >= kTurnsPerMillisecond) pass(kMillisecond);
    return polls_++;
  }

  // The poll blocks until the loop's clock shows `millisecond`.
  void wait_until(std::int64_t millisecond) { pass((millisecond * kMillisecond) - now_); }

  [[nodiscard]] Nanoseconds now() const { return now_; }
  [[nodiscard]] std::uint32_t reads() const { return reads_; }

 private:
  [[nodiscard]] bool pinned() const { return reads_ < schedule_->pinned_reads; }

  Nanoseconds read() {
    const auto& stalls = schedule_->stalls;
    while (next_stall_ < stalls.size() && stalls[next_stall_].read <= reads_) {
      pass(stalls[next_stall_++].length);
    }
    ++reads_;
    return now_;
  }

  void pass(Nanoseconds length) {
    if (length <= 0) return;
    now_ += length;
    idle_looks_ = 0;
    idle_turns_ = 0;
  }

  const Schedule* schedule_;
  Nanoseconds now_ = 0;
  std::size_t next_stall_ = 0;
  std::uint32_t reads_ = 0;
  std::uint32_t polls_ = 0;
  std::uint32_t idle_looks_ = 0;
  std::uint32_t idle_turns_ = 0;
};

}  // namespace tickwise
