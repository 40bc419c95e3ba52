#include "fuzz/differential/builds.h"

#include <algorithm>

namespace tickwise::fuzz {
namespace {

using Result = Comparison::Result;

// The tested build must show a difference `sightings` times within `runs`, and the last good one
// never in as many. Two equal builds do that about once in 100,000 times, whatever the odds of the
// race; with a schedule there should be no race at all.
struct Standard {
  std::size_t sightings;
  std::size_t runs;
};
constexpr Standard kOnRealClock{12, 30};
constexpr Standard kOnVirtualClock{6, 6};
constexpr Standard kOnSchedule{2, 2};
constexpr std::size_t kRunsForFirstSighting = 6;

Standard standard_for(const Comparer& comparer, const Comparison& difference) {
  // Each run of a hang may take the whole timeout.
  if (difference.symptom == Symptom::Hang) return {1, 1};
  if (comparer.runtime().is_clockless) return kOnSchedule;
  if (!difference.observed.controlled) return kOnRealClock;
  return comparer.follows_schedules() ? kOnSchedule : kOnVirtualClock;
}

bool is_wrong(const Comparison& comparison) {
  return comparison.differs() || comparison.result == Result::Untransformed;
}

// To refuse what the last good transform takes is a regression like any other.
void weigh_refusal(Comparison& refusal, const Trial& trial, oracle::Observation before) {
  if (before.ending == oracle::Ending::Untransformed || before.transformed.empty()) return;
  refusal.result = Result::Differs;
  refusal.symptom = Symptom::Crash;
  refusal.expected = trial.predicted.output;
  refusal.on_last_good = std::move(before);
}

}  // namespace

bool prints_the_same(const oracle::Observation& a, const oracle::Observation& b) {
  // How much a run has printed when it is stopped is a matter of timing.
  return a.ending == b.ending && (a.ending != oracle::Ending::Exited || a.output == b.output);
}

std::vector<Comparison> Builds::compare(std::span<const Trial> trials, Process process) {
  std::vector<Comparison> comparisons = tested_.compare(trials, process);
  if (!last_good_) return comparisons;
  std::vector<oracle::Job> jobs;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (is_wrong(comparisons[i])) jobs.push_back(trials[i].job);
  }
  std::vector<oracle::Observation> observations = last_good_->observe(std::move(jobs), process);
  auto observation = observations.begin();
  for (std::size_t i = 0; i < trials.size(); ++i) {
    Comparison& comparison = comparisons[i];
    if (!is_wrong(comparison)) continue;
    oracle::Observation& before = *observation++;
    if (comparison.result == Result::Untransformed) {
      weigh_refusal(comparison, trials[i], std::move(before));
      continue;
    }
    const bool is_same = prints_the_same(before, comparison.observed);
    // The same standard output may be wrong in one build alone, for what it has on standard error.
    const bool needs_judging = !is_same || comparison.observed.output == comparison.expected;
    const Result earlier =
        needs_judging ? last_good_->assess(trials[i], before).result : Result::Differs;
    if (is_same && earlier != Result::Agrees) {
      comparison.result = Result::Old;
    } else if (earlier == Result::Unforced) {
      comparison.result = Result::Inconclusive;
      comparison.reason = "it differs, and the last good build cannot be held to its schedule";
    } else if (earlier != Result::Agrees && !trials[i].job.schedule &&
               tested_.runtime().has_controlled_clock) {
      // The checks that have a schedule settle such a program at a fraction of the cost.
      comparison.result = Result::Inconclusive;
      comparison.reason = "on the real clock both builds differ, and not in the same way";
    } else {
      comparison.last_good_agrees = earlier == Result::Agrees;
      comparison.on_last_good = std::move(before);
    }
  }
  return comparisons;
}

bool Builds::tells_apart(const Trial& trial, const Comparison& difference) {
  if (!last_good_) return true;
  const auto shows_it = [&](Comparer& build) {
    const Comparison again = std::move(build.compare({&trial, 1}, Process::Fresh).front());
    return is_wrong(again) && prints_the_same(again.observed, difference.observed);
  };
  const Standard standard = standard_for(tested_, difference);
  std::size_t sightings = 0;
  // In turns, so that a busy spell of the machine meets both.
  for (std::size_t run = 0; run < standard.runs; ++run) {
    const bool is_hopeless = sightings + (standard.runs - run) < standard.sightings ||
                             (sightings == 0 && run == kRunsForFirstSighting);
    if (is_hopeless || shows_it(*last_good_)) return false;
    if (sightings < standard.sightings && shows_it(tested_)) ++sightings;
  }
  return sightings >= standard.sightings;
}

}  // namespace tickwise::fuzz
