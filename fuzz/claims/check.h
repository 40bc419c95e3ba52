#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "fuzz/claims/condition.h"
#include "fuzz/claims/coverage.h"
#include "fuzz/tree/printer.h"
#include "model/explore/traces.h"

namespace tickwise::fuzz::claims {

// How well a run that breaks the claim shows it, the most important first.
struct Evidence {
  bool output_is_proof = false;
  bool all_print = false;  // each happening in the violation has a line to show for it
  bool is_ideal = false;

  auto operator<=>(const Evidence&) const = default;
  [[nodiscard]] bool shows_in_output() const { return output_is_proof && all_print; }
};

struct FailingRun {
  Evidence evidence;
  explore::Timing timing;
  History history;
  Binding violation{};
};

// One program, held against the claim.
class ClaimCheck {
 public:
  // `coverage` gets that of the first trace that comes nearest to the premise.
  ClaimCheck(const Condition& condition, const Profile& profile, const Source& source,
             PremiseCoverage* coverage = nullptr)
      : condition_(&condition),
        profile_(&profile),
        coverage_(coverage),
        program_(source.text, {.goal = source.goal}) {}

  // The failure with the best evidence, if any has at least `least`.
  std::optional<FailingRun> find_failure(Evidence least, bool ideal_only);
  // Whether the program ends, whatever the timing. Ask after `find_failure`.
  [[nodiscard]] bool always_ends();

  // Many small programs find more than all the traces of a few large ones.
  std::uint64_t most_paths = 100;

  std::uint64_t traces = 0;
  // In the unit of Limits::paths. Unlike a clock, it is the same on every machine.
  std::uint64_t cost = kCostOfMaking;
  bool premise_occurred = false;
  bool is_broken = false;  // by some run, with whatever evidence
  bool is_cut_short = false;

 private:
  static constexpr std::uint64_t kCostOfMaking = 2;

  [[nodiscard]] bool is_settled() const { return best_ && best_->evidence.shows_in_output(); }
  [[nodiscard]] explore::TraceListing list(std::uint64_t paths, const Output* target = nullptr);
  [[nodiscard]] History record(const Schedule& schedule);
  Evaluation judge(const History& history);
  std::optional<FailingRun> test(explore::Timing timing, History history);
  void keep_if_better(FailingRun failure);
  bool is_proof(const Output& output);

  const Condition* condition_;
  const Profile* profile_;
  PremiseCoverage* coverage_;
  Program program_;
  std::uint64_t bindings_tried_ = 0;
  Run ideal_;
  Evidence least_;
  std::optional<FailingRun> best_;
  std::vector<Output> inconclusive_;  // a run that keeps the rule may print these
};

}  // namespace tickwise::fuzz::claims
