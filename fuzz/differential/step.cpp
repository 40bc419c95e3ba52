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

// Of the time, in parts of the sum of those in use. Audits go by the number of programs.
constexpr PerCheck<double> kShares{{60, 20, 14, 4.5, 0}};

constexpr std::uint64_t kBatchesForOneLookForFixes = 16;
constexpr double kShareOfTimeForFixes = 0.1;

// Batches grow while they are quick, as the runtime is fastest on large ones, and shrink when they
// hold up progress and the other checks.
constexpr std::size_t kFirstBatch = 4;
constexpr std::size_t kLargestBatch = 512;
constexpr double kQuickBatchSeconds = 0.1;
constexpr double kSlowBatchSeconds = 0.6;
// A browser waits for frames and timers in any batch, however small.
constexpr double kPatienceWithBrowsers = 10;

// Most faults show sooner than this, and a process costs as much as hundreds of programs.
constexpr std::uint64_t kProgramsBeforeFirstAudit = 1000;

constexpr std::uint64_t kPatienceForOrders = 20'000;

// The check that stands for `wanted` on this runtime.
Check feasible(Check wanted, const Comparer& comparer) {
  const oracle::RuntimeInfo& runtime = comparer.runtime();
  if (wanted == Check::Audit) return wanted;
  if (comparer.compared() == Compared::Effects && runtime.has_controlled_clock) return Check::Ideal;
  if (runtime.replays_schedules()) return wanted;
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

void count_feature_pairs(Features features, Tally& tally) {
  for (Features rows = features; rows != 0; rows &= rows - 1) {
    const auto column = static_cast<std::size_t>(std::countr_zero(rows));
    for (Features row = rows; row != 0; row &= row - 1)
      ++tally.feature_pairs[static_cast<std::size_t>(std::countr_zero(row))][column];
  }
}

}  // namespace

Step::Step(Builds builds, StepOptions options)
    : builds_(std::move(builds)),
      audit_every_(options.audit_every),
      checks_(feasible_checks(options.checks, builds_.tested())),
      patience_(builds_.tested().runtime().is_browser() ? kPatienceWithBrowsers : 1),
      random_(options.seed),
      triage_(builds_, random_.next(), options.triage),
      check_(checks_.front()) {
  batch_sizes_.fill(kFirstBatch);
  if (!builds_.has_last_good()) return;
  fixes_.emplace(builds_.swapped(), options.seed,
                 TriageOptions{.hooks = {.report = std::move(options.report_fix)},
                               .interrupted = options.triage.interrupted,
                               .seconds = options.triage.seconds,
                               .share_of_time = kShareOfTimeForFixes,
                               .looks_for_fixes = true});
}

void Step::submit(Tree tree, std::uint64_t index) {
  if (!batch_age_) batch_age_.emplace();
  TestProgram program(std::move(tree));
  Trial ideal =
      predict(program.source, builds_.tested().profile(), {.limits = builds_.tested().limits()});
  submit(std::move(program), std::move(ideal), index);
}

void Step::submit(TestProgram program, Trial ideal, std::uint64_t index) {
  if (!batch_age_) batch_age_.emplace();
  if ((program.source.features & refused_features()) != 0) {
    program = TestProgram(without(program.tree, refused_features()));
    ideal =
        predict(program.source, builds_.tested().profile(), {.limits = builds_.tested().limits()});
  }
  std::vector<Trial> trials =
      plan_trials(builds_.tested(), check_, program.source, std::move(ideal), random_);
  submit_trials(std::move(program), std::move(trials), index);
}

void Step::submit_trials(TestProgram program, std::vector<Trial> trials, std::uint64_t index) {
  if (!batch_age_) batch_age_.emplace();
  if (!trials.empty()) {
    with_one_order_ = 0;
    queue_.push_back({std::move(program), index, trials.size()});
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
  const std::uint64_t first_audit = std::min(audit_every_ - 1, kProgramsBeforeFirstAudit);
  if (to_audit_ && first_audit + (audits_ * audit_every_) <= tally_.programs) audit();
  check_ = most_overdue_check();
}

void Step::finish() {
  flush();
  if (to_audit_ && audits_ == 0) audit();
  triage_.finish();
  if (fixes_) fixes_->finish();
}

void Step::offer_for_audit(Queued& queued) {
  const auto novelty = [this](const Queued& one) {
    return std::popcount(one.program.source.features & ~audited_);
  };
  if (!to_audit_ || novelty(queued) > novelty(*to_audit_)) to_audit_ = std::move(queued);
}

void Step::audit() {
  const Features features = to_audit_->program.source.features;
  audited_ = includes(audited_, features) ? features : audited_ | features;
  ++audits_;
  check_ = Check::Audit;
  batch_age_.emplace();
  trials_ = plan_trials(builds_.tested(), Check::Audit, to_audit_->program.source, random_);
  queue_.push_back(*std::exchange(to_audit_, std::nullopt));
  queue_.front().trials = trials_.size();
  judge_queue(true);
}

// Runs the programs that agreed on the last good build too.
void Step::look_for_fixes(std::span<const Comparison> comparisons) {
  std::vector<Trial> trials;
  std::vector<const Queued*> owners;
  for (std::size_t i = 0; i < queue_.size(); ++i) {
    if (comparisons[i].result != Result::Agrees) continue;
    trials.push_back(trials_[i]);
    owners.push_back(&queue_[i]);
  }
  std::vector<Comparison> earlier = builds_.swapped().compare(trials, Process::Worker);
  std::vector<Difference> differences;
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (earlier[i].differs())
      differences.push_back({owners[i]->program, check_, std::move(earlier[i]), owners[i]->index});
  }
  fixes_->take(std::move(differences), tally_.programs);
}

void Step::judge_queue(bool is_repeat) {
  const Process process = process_for(check_);
  std::vector<Comparison> comparisons = builds_.compare(trials_, process);
  const double judging = batch_age_->seconds();
  if (fixes_ && check_ == checks_.front() && trials_.size() == queue_.size() &&
      batches_++ % kBatchesForOneLookForFixes == kBatchesForOneLookForFixes / 4)
    look_for_fixes(comparisons);

  const bool may_audit = process == Process::Worker && checks_.back() == Check::Audit;
  std::vector<Difference> differences;
  std::span<Comparison> rest = comparisons;
  for (Queued& queued : queue_) {
    const auto own = rest.first(queued.trials);
    rest = rest.subspan(own.size());
    if (count(queued, own, is_repeat, differences) && may_audit) offer_for_audit(queued);
  }
  const bool was_full = trials_.size() >= batch_sizes_[check_];
  queue_.clear();
  trials_.clear();

  batch_age_.reset();
  tally_.checks[check_].seconds += judging;
  std::size_t& size = batch_sizes_[check_];
  if (was_full && judging < kQuickBatchSeconds * patience_)
    size = std::min(size * 2, kLargestBatch);
  if (judging > kSlowBatchSeconds * patience_) size = std::max(size / 2, kFirstBatch);

  triage_.take(std::move(differences), tally_.programs);
}

// Tells whether the program agreed.
bool Step::count(Queued& queued, std::span<Comparison> comparisons, bool is_repeat,
                 std::vector<Difference>& differences) {
  CheckTally& of_check = tally_.checks[check_];
  if (comparisons.front().result == Result::Untransformed) {
    if (tally_.untransformed++ == 0) tally_.first_refusal = comparisons.front().reason;
    refusals_.count_refused(queued.program, builds_.tested());
    return false;
  }
  if (!comparisons.front().observed.transformed.empty())
    refusals_.count_accepted(queued.program.source.features);
  const Comparison* undecided = nullptr;
  for (const Comparison& comparison : comparisons) {
    const bool is_thread_race = comparison.result == Result::Unforced && comparison.schedule &&
                                comparison.schedule->reorders_jobs;
    if (is_thread_race) {
      ++tally_.thread_races;
    } else if (comparison.result == Result::Agrees || comparison.result == Result::Old ||
               comparison.differs()) {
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
  if (!is_repeat) count_feature_pairs(queued.program.source.features, tally_);
  if (differing == comparisons.end()) {
    const bool is_old = std::ranges::count(comparisons, Result::Old, &Comparison::result) > 0;
    tally_.old += is_old ? 1 : 0;
    return !is_old;
  }
  ++of_check.differences;
  differences.push_back({std::move(queued.program), check_, std::move(*differing), queued.index});
  return false;
}

Check Step::most_overdue_check() const {
  const auto served = [&](Check check) {
    if (check == Check::Audit) return std::numeric_limits<double>::infinity();
    return tally_.checks[check].seconds / kShares[check];
  };
  return std::ranges::min(checks_, {}, served);
}

}  // namespace tickwise::fuzz
