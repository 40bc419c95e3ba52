#include "fuzz/differential/reproducer.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "fuzz/differential/trials.h"

namespace tickwise::fuzz {
namespace {

using enum Likeness::Failures;

// Where the order is left to chance, a difference gets this many runs to show itself again.
constexpr std::size_t kAttemptsByChance = 6;
constexpr std::size_t kRunsToProveSteady = 2;

// False if the prediction alone rules it out, so that the trial need not run.
bool could_be_alike(const Trial& trial, const Comparison& earlier, Likeness likeness) {
  const Output& predicted = trial.predicted.output;
  if (likeness.needs_same_outputs) return predicted == earlier.expected;
  // It takes two lines to get an order wrong.
  const bool is_of_order = Failure::of(earlier).divergence == report::Divergence::Kind::Order;
  return likeness.failures != Same || !is_of_order || std::ranges::count(predicted.text, '\n') > 1;
}

}  // namespace

bool is_alike(const Comparison& comparison, const Comparison& earlier, Likeness likeness) {
  if (!comparison.differs()) return false;
  if (likeness.failures == Any) return true;
  if (comparison.deviation != earlier.deviation) return false;
  if (earlier.last_good_agrees && !comparison.last_good_agrees) return false;
  if (likeness.needs_same_outputs && comparison.observed.output != earlier.observed.output)
    return false;
  const Failure now = Failure::of(comparison);
  const Failure before = Failure::of(earlier);
  return now == before ||
         (likeness.failures == AnyOfOutput && now.is_of_output() && before.is_of_output());
}

std::optional<std::size_t> Reproducer::find_alike(std::span<const TestProgram> candidates,
                                                  Difference& like, Process process,
                                                  const LikenessOf& likeness_of,
                                                  Evidence evidence) {
  const std::size_t copies = evidence == Evidence::AnyOfSeveralRuns ? kAttemptsByChance - 1 : 0;
  std::vector<Trial> trials;
  std::vector<std::pair<std::size_t, Likeness>> owners;
  for (std::size_t owner = 0; owner < candidates.size(); ++owner) {
    const std::optional<Likeness> likeness = likeness_of(candidates[owner]);
    if (!likeness) continue;
    for (Trial& trial : plan_trials(builds_->tested(), like.check, candidates[owner].source,
                                    random_, &like.comparison)) {
      if (!could_be_alike(trial, like.comparison, *likeness)) continue;
      trials.insert(trials.end(), copies, trial);
      trials.push_back(std::move(trial));
    }
    owners.resize(trials.size(), {owner, *likeness});
  }
  std::vector<Comparison> comparisons = builds_->compare(trials, process);
  for (std::size_t i = 0; i < comparisons.size(); ++i) {
    const auto [owner, likeness] = owners[i];
    if (!is_alike(comparisons[i], like.comparison, likeness) ||
        (evidence == Evidence::EachOfSeveralRuns &&
         !shows_each_time(trials[i], like.comparison, likeness, process)))
      continue;
    like.comparison = std::move(comparisons[i]);
    return owner;
  }
  return std::nullopt;
}

std::optional<Difference> Reproducer::try_instead(Tree program, const Difference& like) {
  Difference other{TestProgram(std::move(program)), like.check, like.comparison, like.index};
  const auto any = [](const TestProgram&) { return Likeness{Any}; };
  if (!find_alike({&other.program, 1}, other, process_for(like.check), any)) return std::nullopt;
  return other;
}

Trial Reproducer::trial_of(const Difference& difference) {
  // Another listing may reach the order by another schedule, or not at all.
  const bool is_replay = difference.check == Check::Replay;
  Trial trial =
      std::move(plan_trials(builds_->tested(), is_replay ? Check::Ideal : difference.check,
                            difference.program.source, random_)
                    .front());
  if (is_replay) trial.predicted = {.output = difference.comparison.expected};
  trial.job.schedule = difference.comparison.schedule;
  return trial;
}

Comparison Reproducer::run_again(const Difference& difference, Process process) {
  const Trial trial = trial_of(difference);
  return std::move(builds_->compare({&trial, 1}, process).front());
}

bool Reproducer::shows_again(Difference& difference, Process process, Likeness likeness) {
  const bool by_chance =
      !difference.comparison.observed.controlled && !builds_->tested().runtime().is_clockless;
  for (std::size_t attempt = 0; attempt < (by_chance ? kAttemptsByChance : 1); ++attempt) {
    Comparison again = run_again(difference, process);
    if (!is_alike(again, difference.comparison, likeness)) continue;
    difference.comparison = std::move(again);
    return true;
  }
  return false;
}

bool Reproducer::is_intermittent(const Difference& difference, Process process) {
  return !shows_each_time(trial_of(difference), difference.comparison, {}, process);
}

bool Reproducer::shows_each_time(const Trial& trial, const Comparison& earlier, Likeness likeness,
                                 Process process) {
  return std::ranges::all_of(
      builds_->compare(std::vector(kRunsToProveSteady, trial), process),
      [&](const Comparison& again) { return is_alike(again, earlier, likeness); });
}

}  // namespace tickwise::fuzz
