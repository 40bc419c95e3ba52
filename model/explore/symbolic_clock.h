#pragma once

#include <optional>
#include <vector>

#include "model/explore/choices.h"
#include "model/explore/timeline.h"
#include "model/explore/zone.h"
#include "model/host/clock.h"

namespace tickwise::explore {

// Which answer to "is it due?" a search tries first.
enum class Preference : std::uint8_t {
  // The one that holds at the earliest times, so that cheap paths come before dear ones.
  Likeliest,
  // Yes. That only makes the present later, where no also says how earlier reads lie to one
  // another, which may prove wrong much further on.
  Loosest,
};

// How a search treats the program's own reads. It starts the cheap way, and begins again if that
// proves too little.
struct ReadPolicy {
  bool pins = false;         // arithmetic on the time between two reads tries each value of it
  bool keeps_spent = false;  // no read is taken to have served its purpose
};

// Makes each read a variable and each open question a choice, and rules out the answers that
// contradict earlier ones.
class SymbolicClock final : public Clock {
 public:
  // What the future of a path depends on, beside the zone.
  struct State {
    std::uint32_t now = 0;
    std::uint32_t last_wall = 0;  // what Date.now last gave
    std::uint32_t polls = 0;
    ComputingMark computed;
    // Since this moment, all time that has passed is stall.
    std::uint32_t stalling_since = 0;
    // No less than what is left of the budget for stalls. A total is no difference of two
    // variables, so this rules out only most of the paths that are too dear.
    std::optional<std::int64_t> stall_left;
    // The moment before the last read, while that read may yet turn out to end a busy wait.
    std::optional<std::uint32_t> before_program_read;
  };
  struct Snapshot {
    State state;
    Zone::Snapshot zone;
    Timeline::Mark timeline;
  };

  SymbolicClock(Choices& choices, std::optional<std::int64_t> stall_budget, Preference preference,
                const Limits& limits);

  [[nodiscard]] bool is_concrete() const override { return false; }
  Instant read() override;
  Instant read_again() override;
  bool at_or_before(Instant first, Instant second) override;
  std::size_t earliest(std::span<const Instant> moments) override;
  void begin_poll() override { ++state_.polls; }
  std::uint32_t submit_job() override { return timeline_.jobs++; }
  std::optional<std::size_t> next_arrival(std::span<const std::uint32_t> pending,
                                          bool must) override;
  bool wakes_early(bool matters) override;
  void wait_until(Instant deadline) override;
  void wait_for_event(std::optional<Instant> deadline) override;
  [[nodiscard]] Instant present() const override { return {.variable = state_.now}; }
  std::size_t choose(std::span<const Alternative> alternatives, std::size_t usual,
                     Instant usual_time) override;
  bool supposes() override;

  Value read_for_program(ClockKind kind) override;
  bool has_elapsed(const ElapsedQuestion& question) override;
  std::optional<std::int64_t> pin_elapsed(ClockTerms reads) override;

  ReadPolicy policy;
  // Whether the policy has kept it from pinning.
  [[nodiscard]] bool has_declined_to_pin() const { return has_declined_to_pin_; }

  // These are for between two steps.
  void end_step();
  // Adds numbers for what is known of these variables. If none of one path's is greater than
  // another's, it can go wherever the other can.
  void describe(std::span<const std::uint32_t> variables, std::vector<double>& bounds) const;
  // The variables that the clock itself still needs.
  [[nodiscard]] std::vector<std::uint32_t> own_variables() const;
  void forget_all_but(std::vector<std::uint32_t> variables);
  void save(Snapshot& snapshot) const;
  void restore(const Snapshot& snapshot);

  [[nodiscard]] const Zone& zone() const { return zone_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  // Roughly, the cells of the zone that have been touched.
  [[nodiscard]] std::uint64_t work() const { return work_; }
  // Whether time that could have passed for free was counted as stall, to keep the paths few.
  [[nodiscard]] bool has_skipped_idling() const { return has_skipped_idling_; }

 private:
  void close_last_read();
  void drop_spent_reads();
  void tighten_horizon(Instant deadline);
  std::uint32_t add_variable(std::uint32_t floor);
  std::uint32_t add_moment(Timeline::Moment::Kind kind);
  std::uint32_t add_wait(Timeline::Moment::Kind kind, std::optional<Instant> deadline);
  void require(std::uint32_t from, std::uint32_t to, std::int64_t gap);
  void require(Zone::Slot from, std::vector<Zone::Bound>& bounds);
  bool exceeds(std::uint32_t from, std::uint32_t to, std::int64_t if_yes, std::int64_t if_no);
  void idle_before(std::span<const Alternative> alternatives);
  void limit_stall();
  void end_busy_wait(std::uint32_t started, std::int64_t milliseconds);
  [[nodiscard]] double earliest_time(Zone::Slot slot) const { return zone_.least_gap(0, slot); }

  Choices* choices_;
  Preference preference_;
  std::uint32_t most_reads_;  // Limits::clock_reads
  bool uses_horizons_;
  State state_;
  Zone zone_;
  // By variable: the latest that it can be within the budget for stalls. A wait ends by its
  // deadline, so it passes on the horizon of the read that the deadline counts from.
  std::vector<Instant> horizons_;
  // In this step: how often the program has read a clock, and the terms of the reads that it has
  // compared with an earlier one, but with no later one.
  std::uint32_t program_reads_ = 0;
  std::vector<std::uint32_t> spent_reads_;
  Timeline timeline_;
  // Scratch space.
  std::vector<Zone::Bound> bounds_;
  std::vector<Zone::Slot> slots_;
  std::vector<std::pair<double, std::size_t>> candidates_;
  std::uint64_t work_ = 0;
  bool has_skipped_idling_ = false;
  bool has_declined_to_pin_ = false;
};

// The variable for the loop's clock at the read behind a term of a clock value.
std::uint32_t loop_variable_of(std::uint32_t term);

}  // namespace tickwise::explore
