#include "fuzz/differential/step.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <limits>
#include <stdexcept>
#include <utility>

#include "fuzz/differential/trials.h"

namespace tickwise::fuzz {
namespace {

using Result = Comparison::Result;

// Of the time, in parts of the sum of those in use. Beside ideal runs alone, audits get under 3%.
constexpr PerCheck<double> kShares{{60, 20, 14, 4.5, 1.5}};

// Batches grow while they are quick, as the runtime is fastest on large ones, and shrink when they
// hold up progress and the other checks.
constexpr std::size_t kFirstBatch = 4;
constexpr std::size_t kLargestBatch = 512;
constexpr double kQuickBatchSeconds = 0.1;
constexpr double kSlowBatchSeconds = 0.6;
// A browser waits for frames and timers in any batch, however small.
constexpr double kPatienceWithBrowsers = 10;

constexpr std::uint64_t kPatienceForOrders = 20'000;

// The check that stands for `wanted` on this runtime.
Check feasible(Check wanted, const Comparer& comparer) {
  const oracle::RuntimeInfo& runtime = comparer.runtime();
  if (runtime.replays_schedules() || wanted == Check::Audit) return wanted;
  if (runtime.has_controlled_clock) return wanted == Check::RealClock ? wanted : Check::Ideal;
  return comparer.follows_schedules() ? Check::Ideal : Check::RealClock;
}

std::vector<Check> feasible_checks(std::span<const Check> wanted, const Comparer& comparer) {
  std::vector<Check> checks;
  for (const Check check : kChecks) {
    const auto gives_it = [&](Check other) { return feasible(other, comparer) == check; };
    if (std::ranges::any_of(wanted.empty() ? kChecks : wanted, gives_it)) checks.push_back(check);
  }
  if (checks.size() > 1 && !comparer.runtime().has_worker) std::erase(checks, Check::Audit);
  return checks;
}

void count_meetings(Features features, Tally& tally) {
  for (Features rows = features; rows != 0; rows &= rows - 1) {
    const auto column = static_cast<std::size_t>(std::countr_zero(rows));
    for (Features row = rows; row != 0; row &= row - 1)
      ++tally.meetings[static_cast<std::size_t>(std::countr_zero(row))][column];
  }
}

}  // namespace

Step::Step(Comparer& comparer, std::span<const Check> checks, std::uint64_t seed, TriageHooks hooks)
    : comparer_(&comparer),
      checks_(feasible_checks(checks, comparer)),
      patience_(comparer.runtime().is_browser() ? kPatienceWithBrowsers : 1),
      random_(seed),
      triage_(comparer, random_.next(), std::move(hooks)),
      check_(checks_.front()) {
  batch_sizes_.fill(kFirstBatch);
}

void Step::submit(Tree tree, std::uint64_t index) {
  if (!batch_age_) batch_age_.emplace();
  Specimen specimen(std::move(tree));
  Trial ideal = predict(specimen.source, comparer_->profile(), {.limits = comparer_->limits()});
  submit(std::move(specimen), std::move(ideal), index);
}

void Step::submit(Specimen specimen, Trial ideal, std::uint64_t index) {
  if (!batch_age_) batch_age_.emplace();
  std::vector<Trial> trials =
      plan_trials(*comparer_, check_, specimen.source, std::move(ideal), random_);
  if (!trials.empty()) {
    with_one_order_ = 0;
    queue_.push_back({std::move(specimen), index, trials.size()});
    std::ranges::move(trials, std::back_inserter(trials_));
  } else if (checks_.size() == 1 && ++with_one_order_ == kPatienceForOrders) {
    throw std::runtime_error("no generated program has more than one order to replay");
  }
  if (trials_.size() >= batch_sizes_[check_] ||
      batch_age_->seconds() > kQuickBatchSeconds * patience_)
    flush();
}

void Step::flush() {
  if (!batch_age_) return;
  judge_queue(false);
  check_ = most_overdue_check();
  if (check_ != Check::Audit || !to_audit_) return;
  batch_age_.emplace();
  trials_ = plan_trials(*comparer_, Check::Audit, to_audit_->specimen.source, random_);
  queue_.push_back(*std::exchange(to_audit_, std::nullopt));
  queue_.front().trials = trials_.size();
  judge_queue(true);
  check_ = most_overdue_check();
}

void Step::judge_queue(bool is_repeat) {
  const Process process = process_for(check_);
  std::vector<Comparison> comparisons = comparer_->compare(trials_, process);
  std::vector<Difference> differences;
  const std::size_t audited = random_.below(queue_.size());
  std::span<Comparison> rest = comparisons;
  for (std::size_t i = 0; i < queue_.size(); ++i) {
    const auto own = rest.first(queue_[i].trials);
    rest = rest.subspan(own.size());
    if (count(queue_[i], own, is_repeat, differences) && i == audited &&
        process == Process::Worker) {
      to_audit_ = std::move(queue_[i]);
    }
  }
  const bool was_full = trials_.size() >= batch_sizes_[check_];
  queue_.clear();
  trials_.clear();

  const double seconds = std::exchange(batch_age_, std::nullopt)->seconds();
  tally_.checks[check_].seconds += seconds;
  std::size_t& size = batch_sizes_[check_];
  if (was_full && seconds < kQuickBatchSeconds * patience_)
    size = std::min(size * 2, kLargestBatch);
  if (seconds > kSlowBatchSeconds * patience_) size = std::max(size / 2, kFirstBatch);

  triage_.take(std::move(differences));
}

// Tells whether the program agreed.
bool Step::count(Queued& queued, std::span<Comparison> comparisons, bool is_repeat,
                 std::vector<Difference>& differences) {
  CheckTally& of_check = tally_.checks[check_];
  const Comparison* undecided = nullptr;
  for (const Comparison& comparison : comparisons) {
    const bool is_thread_race = comparison.result == Result::Unforced && comparison.schedule &&
                                comparison.schedule->reorders_jobs;
    if (is_thread_race) {
      ++tally_.thread_races;
    } else if (comparison.result == Result::Agrees || comparison.differs()) {
      ++of_check.runs;
    } else {
      undecided = &comparison;
    }
  }

  const auto differing = std::ranges::find_if(comparisons, &Comparison::differs);
  const std::uint64_t newly = is_repeat ? 0 : 1;
  if (differing == comparisons.end() && undecided != nullptr) {
    ++of_check.inconclusive;
    tally_.inconclusive += newly;
    tally_.inconclusive_reasons[undecided->reason] += newly;
    return false;
  }
  ++of_check.programs;
  tally_.programs += newly;
  if (!is_repeat) count_meetings(queued.specimen.source.features, tally_);
  if (differing == comparisons.end()) return true;
  ++of_check.differences;
  differences.push_back({std::move(queued.specimen), check_, std::move(*differing), queued.index});
  return false;
}

Check Step::most_overdue_check() const {
  const auto served = [&](Check check) {
    // An audit waits for a program to repeat, unless it is all that there is to do.
    if (check == Check::Audit && !to_audit_) return std::numeric_limits<double>::infinity();
    const bool stands_for_all = check == Check::RealClock && !comparer_->follows_schedules();
    return tally_.checks[check].seconds / kShares[stands_for_all ? Check::Ideal : check];
  };
  return std::ranges::min(checks_, {}, served);
}

}  // namespace tickwise::fuzz
