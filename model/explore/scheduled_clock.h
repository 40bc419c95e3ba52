#pragma once

#include "model/contract/controlled_time.h"
#include "model/host/clock.h"

namespace tickwise::explore {

// Follows one schedule, exactly as the clock library makes a real Node follow it.
class ScheduledClock : public Clock {
 public:
  explicit ScheduledClock(const Schedule& schedule) : schedule_(&schedule), time_(schedule) {}

  [[nodiscard]] bool is_concrete() const override { return true; }
  Instant read() override { return {.offset = time_.read_for_loop() / kMillisecond}; }
  bool at_or_before(Instant first, Instant second) override {
    return first.offset <= second.offset;
  }
  std::size_t earliest(std::span<const Instant> moments) override;

  void begin_poll() override;
  std::uint32_t submit_job() override { return jobs_++; }
  std::optional<std::size_t> next_arrival(std::span<const std::uint32_t> pending,
                                          bool must) override;
  bool wakes_early(bool /*matters*/) override { return stray_tasks_-- > 0; }
  void wait_until(Instant deadline) override { time_.wait_until(deadline.offset); }
  void wait_for_event(std::optional<Instant> /*deadline*/) override {}

  [[nodiscard]] Instant present() const override { return {.offset = time_.now() / kMillisecond}; }
  std::size_t choose(std::span<const Alternative> alternatives, std::size_t usual,
                     Instant usual_time) override;
  [[nodiscard]] std::optional<std::int64_t> foresight() const override {
    return choices_ < schedule_->choices.size() ? std::nullopt : std::optional<std::int64_t>(0);
  }

  bool supposes() override;

  Value read_for_program(ClockKind kind) override;
  bool has_elapsed(const ElapsedQuestion& question) override {
    return question.or_equal ? question.threshold <= 0 : question.threshold < 0;
  }
  std::optional<std::int64_t> pin_elapsed(ClockTerms /*reads*/) override { return 0; }

  [[nodiscard]] std::uint32_t reads() const { return time_.reads(); }

 private:
  const Schedule* schedule_;
  ControlledTime time_;
  std::uint32_t poll_ = 0;
  std::uint32_t jobs_ = 0;
  std::ptrdiff_t stray_tasks_ = 0;  // left in this poll
  std::size_t choices_ = 0;
};

}  // namespace tickwise::explore
