#include "fuzz/claims/hunt.h"

#include <algorithm>
#include <utility>

#include "fuzz/claims/sampler.h"
#include "fuzz/reduce/edits.h"
#include "fuzz/tree/recent_sources.h"

namespace tickwise::fuzz::claims {
namespace {

// What to spend on a better counterexample than the one in hand, as a ClaimCheck counts cost.
constexpr std::uint64_t kCostOfAPresentableOne = 200'000;
constexpr std::uint64_t kCostOfAPlainerOne = 8'000;
// Most rules break on the ideal schedule, which is quick to try. Checks of it alone get as much
// time as full ones do, and some even on a host that has nothing to explore.
constexpr std::int64_t kLeastIdealOnlyCredit = 12;

class Hunt {
 public:
  Hunt(const Condition& condition, const Profile& profile, std::uint64_t seed,
       std::uint64_t programs)
      : condition_(&condition),
        profile_(&profile),
        sampler_(condition, profile, seed),
        most_programs_(programs) {}

  HuntReport run(const std::stop_token& stop) && {
    while (!is_over() && !stop.stop_requested()) {
      if (std::optional<FailingProgram> found = try_next()) consider(std::move(*found));
    }
    if (best_) report_.counterexample = present(std::move(*best_), *condition_, *profile_);
    return std::move(report_);
  }

 private:
  [[nodiscard]] bool has_presentable() const { return best_ && best_->is_presentable(); }

  [[nodiscard]] bool is_over() const {
    return report_.programs >= most_programs_ ||
           cost_of_improving_ >= (has_presentable() ? kCostOfAPlainerOne : kCostOfAPresentableOne);
  }

  // Each counterexample must bring the next kind of evidence. With a presentable one in hand, only
  // one that needs no luck on a real runtime is better.
  [[nodiscard]] Evidence least_evidence() const {
    return {.output_is_proof = best_.has_value(),
            .all_print = best_ && best_->failure.evidence.output_is_proof,
            .is_ideal = has_presentable()};
  }

  std::optional<FailingProgram> try_next() {
    Draft draft = sampler_.next();
    Source source = draft.print();
    if (recent_.is_repeat(source)) return std::nullopt;
    const bool ideal_only = ideal_only_credit_ > 0 || has_presentable();
    PremiseCoverage coverage;
    ClaimCheck check(*condition_, *profile_, source, &coverage);
    std::optional<FailingRun> failure = check.find_failure(least_evidence(), ideal_only);
    const auto cost = static_cast<std::int64_t>(check.cost);
    ideal_only_credit_ += ideal_only ? -cost : std::max(cost, kLeastIdealOnlyCredit);
    if (has_presentable()) cost_of_improving_ += check.cost;
    // The ideal run alone is too little to count as evidence that the rule holds.
    if (!ideal_only || check.is_broken) report_.add(check);
    if (check.is_broken && !(failure && failure->evidence.shows_in_output())) {
      const Evidence least = failure ? failure->evidence : least_evidence();
      if (auto louder = with_logs(draft, least, ideal_only)) return louder;
    }
    if (failure) return FailingProgram{std::move(draft), std::move(source), std::move(*failure)};
    sampler_.add_to_corpus(std::move(draft), coverage);
    return std::nullopt;
  }

  // A failure may lack only the lines that would show it.
  [[nodiscard]] std::optional<FailingProgram> with_logs(Draft draft, Evidence least,
                                                        bool ideal_only) const {
    draft.tree = logged(std::move(draft.tree));
    Source source = draft.print();
    auto failure = ClaimCheck(*condition_, *profile_, source).find_failure(least, ideal_only);
    if (!failure) return std::nullopt;
    return FailingProgram{std::move(draft), std::move(source), std::move(*failure)};
  }

  void consider(FailingProgram found) {
    cost_of_improving_ += minimize(found, *condition_, *profile_, kCostOfAPresentableOne);
    if (!best_ || found.is_better_than(*best_)) best_ = std::move(found);
  }

  const Condition* condition_;
  const Profile* profile_;
  Sampler sampler_;
  std::uint64_t most_programs_;
  std::uint64_t cost_of_improving_ = 0;
  std::int64_t ideal_only_credit_ = 0;
  RecentSources recent_;
  std::optional<FailingProgram> best_;
  HuntReport report_;
};

}  // namespace

Counterexample present(FailingProgram found, const Condition& condition, const Profile& profile) {
  Source& source = found.source;
  FailingRun& failure = found.failure;
  const Program program(source.text, {.goal = source.goal});
  std::string why = describe(condition, failure.history, failure.violation, program);
  const bool is_race = list_orders(program, profile, {.jitter_ms = std::nullopt}).orders.size() > 1;
  return {.source = std::move(source),
          .order = {.run = std::move(failure.history.run),
                    .stall_ms = failure.timing.stall_ms,
                    .schedule = std::move(failure.timing.schedule)},
          .output_is_proof = failure.evidence.output_is_proof,
          .is_race = is_race,
          .why = std::move(why)};
}

void HuntReport::add(const ClaimCheck& check) {
  ++programs;
  traces += check.traces;
  with_premise += check.premise_occurred ? 1 : 0;
  cut_short += check.is_cut_short ? 1 : 0;
}

void HuntReport::add(const HuntReport& later) {
  programs += later.programs;
  traces += later.traces;
  with_premise += later.with_premise;
  cut_short += later.cut_short;
  if (!counterexample) counterexample = later.counterexample;
}

HuntReport hunt(const Condition& condition, const Profile& profile, std::uint64_t seed,
                std::uint64_t programs, const std::stop_token& stop) {
  return Hunt(condition, profile, seed, programs).run(stop);
}

}  // namespace tickwise::fuzz::claims
