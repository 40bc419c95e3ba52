// The proof is an induction over the callbacks of a run in which time moves only when the loop
// waits. While another schedule has run the same callbacks, the program is in the same state, and
// each has run no earlier than here, and later only by what the stalls cost. So it is enough that
// at each callback no other could have come instead.
#include "model/explore/sole_order.h"

#include <algorithm>
#include <limits>

#include "model/base/native_stack.h"
#include "model/explore/machine.h"
#include "model/explore/scheduled_clock.h"
#include "model/explore/waiting_timers.h"

namespace tickwise::explore {
namespace {

constexpr std::uint32_t kMostReadsOfAShortRun = 40;
constexpr std::int64_t kAnyLateness = std::numeric_limits<std::int64_t>::max();

[[noreturn]] void give_up() { unsupported("a choice in the proof of a sole order"); }

// Node can pay for one stall thrice: as it happens, by the millisecond that a list which it made
// overdue waits, and by arming the shared timer from a later read than the list's key.
std::int64_t most_lateness(std::optional<std::int64_t> stall_ms) {
  constexpr std::int64_t kCostOfAStall = 3;
  return stall_ms && *stall_ms < kAnyLateness / kCostOfAStall ? *stall_ms * kCostOfAStall
                                                              : kAnyLateness;
}

// Gives up at each question that another schedule might answer otherwise, apart from those about
// Node's timers.
class ForcedClock final : public ScheduledClock {
 public:
  ForcedClock(const Schedule& schedule, std::int64_t lateness)
      : ScheduledClock(schedule), lateness_(lateness) {}

  // How much later than here another schedule can be.
  [[nodiscard]] std::int64_t lateness() const { return lateness_; }

  Instant read() override {
    count_computing();
    return ScheduledClock::read();
  }
  std::uint32_t submit_job() override { give_up(); }
  bool supposes() override { give_up(); }
  bool has_elapsed(const ElapsedQuestion& /*question*/) override { give_up(); }
  std::optional<std::int64_t> pin_elapsed(ClockTerms /*reads*/) override { return std::nullopt; }
  [[nodiscard]] std::optional<std::int64_t> foresight() const override {
    return lateness_ == kAnyLateness ? std::nullopt : std::optional(lateness_);
  }
  bool wakes_early(bool matters) override {
    if (matters) give_up();
    return false;
  }

  std::size_t choose(std::span<const Alternative> alternatives, std::size_t usual,
                     Instant usual_time) override {
    count_computing();
    // What may come at any time in a window moves all that follows, with no stall.
    for (const auto& [earliest, latest] : alternatives) {
      if (latest != earliest) lateness_ = kAnyLateness;
    }
    for (std::size_t index = 0; index < alternatives.size(); ++index) {
      const std::int64_t lead = alternatives[index].earliest.offset - usual_time.offset;
      if (index != usual && lead <= lateness_) give_up();
    }
    return ScheduledClock::choose(alternatives, usual, usual_time);
  }

 private:
  void count_computing() {
    const std::int64_t computing = most_lateness(take_computing_time(computed_));
    lateness_ += std::min(computing, kAnyLateness - lateness_);
  }

  std::int64_t lateness_;
  ComputingMark computed_;
};

// Gives up unless Node's timers can run in one order only. Where a batch ends then makes no
// difference, since a whole drain lies between two timers either way, and the rest of the loop has
// nothing to run.
class TimerReferee final : public Observer {
 public:
  explicit TimerReferee(const ForcedClock& clock) : clock_(&clock) {}

  [[nodiscard]] bool has_seen_timers() const { return has_seen_timers_; }

  void recorded(const Event& event) override {
    const bool of_timer = is_timer(event.kind);
    if (event.type == Event::Type::Queued) {
      delay_ = event.detail;
      has_seen_timers_ = has_seen_timers_ || of_timer;
      has_seen_other_phases_ =
          has_seen_other_phases_ || (!of_timer && is_started_by_loop(event.kind));
      if (has_seen_timers_ && has_seen_other_phases_) give_up();
    } else if (of_timer && event.type == Event::Type::Cancelled) {
      waiting_.remove(event.task);
    } else if (of_timer && event.type == Event::Type::Began) {
      if (!waiting_.must_be_next(event.task, clock_->present().offset, clock_->lateness()))
        give_up();
      waiting_.remove(event.task);
    }
  }
  void became_due_at(TaskId task, std::int64_t millisecond) override {
    waiting_.add(task, delay_, millisecond);
  }

 private:
  const ForcedClock* clock_;
  WaitingTimers waiting_;
  std::uint32_t delay_ = 0;  // of the task that was queued last
  bool has_seen_timers_ = false;
  bool has_seen_other_phases_ = false;
};

}  // namespace

bool is_worth_a_proof(const IdealRun& ideal) { return ideal.clock_reads > kMostReadsOfAShortRun; }

bool proves_sole_order(const Program& program, const HostFactory& host, const Limits& limits,
                       const Run& ideal, std::optional<std::int64_t> stall_ms) {
  if (!limits.shortcuts.one_order_proof || !ideal.finished() || ideal.variable_order) return false;
  return with_enough_stack([&] {
    const Schedule still{.pinned_reads = std::numeric_limits<std::uint32_t>::max()};
    ForcedClock clock(still, most_lateness(stall_ms));
    TimerReferee referee(clock);
    Machine machine(program, host, limits, clock, false);
    if (machine.host().keeps_timers_in_lists()) machine.agent().recorder.attach(referee);
    while (machine.step()) {
    }
    if (referee.has_seen_timers() && !machine.host().has_plain_timers()) return false;
    return machine.problem().status == Status::Finished && !machine.has_variable_order() &&
           machine.identity() == identity_of(ideal);
  });
}

}  // namespace tickwise::explore
