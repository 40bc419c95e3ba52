#include "fuzz/claims/hunt.h"

#include <algorithm>
#include <set>
#include <utility>

#include "fuzz/claims/breeder.h"
#include "fuzz/claims/catch.h"
#include "fuzz/reduce/edits.h"
#include "fuzz/tree/recent_sources.h"

namespace tickwise::fuzz::claims {
namespace {

// How long to go on for a better counterexample than the one in hand. Costs are an Examination's.
constexpr std::uint64_t kReductionsWithoutProof = 2;
constexpr std::uint64_t kReductionsWithoutLogs = 12;
constexpr std::uint64_t kReductionsForAPlainerOne = 24;
constexpr std::uint64_t kCostOfAPlainerOne = 12'000;
constexpr std::uint64_t kProgramsForAPlainerOne = 600;
constexpr std::uint64_t kCostOfAPresentableOne = 200'000;
// A program with many races is dear to reduce, so it waits a while for one with fewer.
constexpr std::uint64_t kFirstAllowance = 10'000;
constexpr std::uint64_t kProgramsBeforeResuming = 150;
// Most rules break on the ideal schedule, which is quick to try. Glances at it alone get as much
// time as exploring does, and some even on a host that has nothing to explore.
constexpr std::int64_t kLeastCostToMatch = 12;

Counterexample present(Catch caught, const Condition& condition, const Profile& profile) {
  Source& source = caught.source;
  Breach& breach = caught.breach;
  const Program program(source.text, {.goal = source.goal});
  std::string why = describe(condition, breach.history, breach.violation, program);
  const bool is_race = list_orders(program, profile, {.jitter_ms = std::nullopt}).orders.size() > 1;
  return {.source = std::move(source),
          .order = {.run = std::move(breach.history.run),
                    .stall_ms = breach.timing.stall_ms,
                    .schedule = std::move(breach.timing.schedule)},
          .output_is_proof = breach.merit.output_is_proof,
          .is_race = is_race,
          .why = std::move(why)};
}

class Hunt {
 public:
  Hunt(const Condition& condition, const Profile& profile, std::uint64_t seed,
       std::uint64_t programs)
      : condition_(&condition),
        profile_(&profile),
        breeder_(condition, profile, seed),
        most_programs_(programs) {}

  HuntReport run(const std::stop_token& stop) && {
    while (!is_over() && !stop.stop_requested()) {
      if (std::optional<Catch> caught = try_next()) consider(std::move(*caught));
      if (best_ && !best_->is_fully_reduced && report_.programs >= resumes_at_)
        consider(std::exchange(best_, std::nullopt).value());
    }
    if (best_) {
      finish_reducing(*best_);
      report_.counterexample = present(std::move(*best_), *condition_, *profile_);
    }
    return std::move(report_);
  }

 private:
  [[nodiscard]] bool has_presentable() const { return best_ && best_->is_presentable(); }

  [[nodiscard]] bool is_over() const {
    if (report_.programs >= most_programs_) return true;
    if (!has_presentable()) return cost_of_improving_ >= kCostOfAPresentableOne;
    return cost_of_improving_ >= kCostOfAPlainerOne || reductions_ >= kReductionsForAPlainerOne;
  }

  // With a presentable one in hand, only one that needs no luck on a real runtime is better.
  [[nodiscard]] Merit least_merit() const {
    Merit least = best_ ? best_->breach.merit : Merit{};
    least.is_ideal = has_presentable();
    least.output_is_proof |= reductions_ >= kReductionsWithoutProof;
    least.all_print |= reductions_ >= kReductionsWithoutLogs;
    return least;
  }

  std::optional<Catch> try_next() {
    Draft draft = breeder_.make();
    Source source = draft.print();
    if (recent_.is_repeat(source)) return std::nullopt;
    const bool is_glance = cost_to_match_ > 0 && !has_presentable();
    const bool ideal_only = is_glance || has_presentable();
    Situations situations;
    Examination examination(*condition_, *profile_, source, &situations);
    std::optional<Breach> breach = examination.find_breach(least_merit(), ideal_only);
    const auto cost = static_cast<std::int64_t>(examination.cost);
    cost_to_match_ += is_glance ? -cost : std::max(cost, kLeastCostToMatch);
    if (has_presentable()) cost_of_improving_ += examination.cost;
    // A glance is too little to count as evidence that the rule holds.
    if (!is_glance || examination.is_broken) count(examination);
    if (examination.is_broken && !(breach && breach->merit.is_telling())) {
      const Merit least = breach ? breach->merit : least_merit();
      if (std::optional<Catch> louder = with_logs(draft, least, ideal_only)) return louder;
    }
    if (breach) return Catch{std::move(draft), std::move(source), std::move(*breach)};
    breeder_.offer(std::move(draft), situations);
    return std::nullopt;
  }

  // A breach may lack only the lines that would show it.
  [[nodiscard]] std::optional<Catch> with_logs(Draft draft, Merit least, bool ideal_only) const {
    draft.tree = logged(std::move(draft.tree));
    Source source = draft.print();
    auto breach = Examination(*condition_, *profile_, source).find_breach(least, ideal_only);
    if (!breach) return std::nullopt;
    return Catch{std::move(draft), std::move(source), std::move(*breach)};
  }

  void count(const Examination& examination) {
    ++report_.programs;
    report_.traces += examination.traces;
    report_.with_premise += examination.premise_occurred ? 1 : 0;
    report_.cut_short += examination.is_cut_short ? 1 : 0;
  }

  void consider(Catch caught) {
    ++reductions_;
    cost_of_improving_ += reduce_tree(caught, *condition_, *profile_, allowance_);
    if (caught.is_fully_reduced) {
      if (caught.breach.merit.is_telling())
        cost_of_improving_ += reduce_text(caught, *condition_, *profile_);
      if (!caught.is_presentable() && leads_.insert(caught.source.text).second)
        breeder_.follow(caught.draft);
    } else {
      allowance_ *= 2;
      resumes_at_ = report_.programs + kProgramsBeforeResuming;
    }
    if (!best_ || caught.is_better_than(*best_)) best_ = std::move(caught);
    if (has_presentable())
      most_programs_ = std::min(most_programs_, report_.programs + kProgramsForAPlainerOne);
  }

  // What `consider` spared itself, in case a better one came.
  void finish_reducing(Catch& caught) const {
    if (caught.is_fully_reduced && caught.breach.merit.is_telling()) return;
    if (!caught.is_fully_reduced)
      reduce_tree(caught, *condition_, *profile_, kCostOfAPresentableOne);
    reduce_text(caught, *condition_, *profile_);
  }

  const Condition* condition_;
  const Profile* profile_;
  Breeder breeder_;
  std::uint64_t most_programs_;
  std::uint64_t reductions_ = 0;
  std::uint64_t cost_of_improving_ = 0;
  std::uint64_t allowance_ = kFirstAllowance;  // for one reduction
  std::uint64_t resumes_at_ = 0;
  std::int64_t cost_to_match_ = 0;  // with glances
  RecentSources recent_;
  std::set<std::string> leads_;
  std::optional<Catch> best_;
  HuntReport report_;
};

}  // namespace

HuntReport hunt(const Condition& condition, const Profile& profile, std::uint64_t seed,
                std::uint64_t programs, const std::stop_token& stop) {
  return Hunt(condition, profile, seed, programs).run(stop);
}

}  // namespace tickwise::fuzz::claims
