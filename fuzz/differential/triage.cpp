#include "fuzz/differential/triage.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "fuzz/differential/trials.h"

namespace tickwise::fuzz {
namespace {

// A difference that a known cause seems to explain is reduced all the same, in case it has another,
// while that has taken less than this part of the time.
constexpr double kShareForRepeats = 0.15;
constexpr double kLongestReductionSeconds = 60;
constexpr double kLongestOvertimeSeconds = 20;
constexpr std::size_t kCandidatesForWorker = 8;
// Processes on the real clock, whose waits overlap.
constexpr std::size_t kCandidatesForSleepers = 3;
// Where the order is left to chance, a difference gets this many runs to show itself again.
constexpr std::size_t kAttemptsByChance = 6;
constexpr std::size_t kRunsToProveSteady = 2;

// A candidate after the one that is adopted has run in vain, so only cheap runs come in numbers.
std::size_t candidates_at_once(const oracle::RuntimeInfo& runtime, const Difference& difference,
                               Process process) {
  if (!runtime.has_worker) return runtime.has_controlled_clock ? 1 : kCandidatesForSleepers;
  const bool is_slow = process == Process::Fresh || difference.comparison.symptom == Symptom::Hang;
  return is_slow ? 1 : kCandidatesForWorker;
}

// Each is the schedule with one thing less.
std::vector<Schedule> simpler_schedules(const Schedule& schedule) {
  std::vector<Schedule> simpler;
  const auto drop_each = [&](auto Schedule::* list) {
    for (std::ptrdiff_t i = 0; i < std::ssize(schedule.*list); ++i) {
      auto& items = simpler.emplace_back(schedule).*list;
      items.erase(items.begin() + i);
    }
  };
  if (!schedule.job_polls.empty()) simpler.emplace_back(schedule).job_polls.clear();
  drop_each(&Schedule::early_wakes);
  drop_each(&Schedule::stalls);
  return simpler;
}

}  // namespace

Triage::Triage(Comparer& comparer, std::uint64_t seed, TriageHooks hooks)
    : comparer_(&comparer),
      random_(seed),
      hooks_(std::move(hooks)),
      book_(std::move(hooks_.findings)) {}

void Triage::take(std::vector<Difference> differences) {
  // Small programs are the quickest to reduce, and what they show may explain the rest.
  std::ranges::stable_sort(differences, {},
                           [](const Difference& d) { return d.specimen.tree.size(); });
  for (Difference& difference : differences) {
    if (!difference.comparison.deviation.empty()) {
      count_deviation(std::move(difference));
      continue;
    }
    if (hooks_.interrupted() || (hooks_.out_of_time() && book_.fails_the_run())) return;

    const std::string original_source = difference.specimen.source.text;
    Finding* suspected = rule_out_known_causes(difference);
    if (suspected != nullptr &&
        (hooks_.out_of_time() || seconds_on_repeats_ >= kShareForRepeats * age_.seconds())) {
      ++suspected->hits;
      continue;
    }
    const Stopwatch stopwatch;
    if (!investigate(std::move(difference), original_source))
      seconds_on_repeats_ += stopwatch.seconds();
  }
}

// Its cause is beyond doubt, so only the first of each is reduced, as an example.
void Triage::count_deviation(Difference difference) {
  const Cause cause{.deviation = difference.comparison.deviation};
  if (Finding* known = book_.find(cause)) {
    ++known->hits;
    return;
  }
  const std::string original_source = difference.specimen.source.text;
  const bool fully_reduced = !hooks_.out_of_time() && reduce_program(difference, Process::Worker);
  book_.record({cause, std::move(difference), fully_reduced, original_source});
}

// The first candidate that differs as `like` does. `like` then takes its comparison.
std::optional<std::size_t> Triage::find_alike(std::span<const Specimen> candidates,
                                              Difference& like, Process process,
                                              Evidence evidence) {
  const std::size_t copies = evidence == Evidence::AnyOfSeveralRuns ? kAttemptsByChance - 1 : 0;
  std::vector<Likeness> likenesses;
  std::vector<Trial> trials;
  std::vector<std::size_t> owners;
  for (const Specimen& candidate : candidates) {
    const Likeness& likeness =
        likenesses.emplace_back(like, candidate.source.features, book_.findings());
    for (Trial& trial :
         plan_trials(*comparer_, like.check, candidate.source, random_, &like.comparison)) {
      if (!likeness.could_show_in(trial)) continue;
      trials.insert(trials.end(), copies, trial);
      trials.push_back(std::move(trial));
    }
    owners.resize(trials.size(), likenesses.size() - 1);
  }
  std::vector<Comparison> comparisons = comparer_->compare(trials, process);
  for (std::size_t i = 0; i < comparisons.size(); ++i) {
    const Likeness& likeness = likenesses[owners[i]];
    if (!likeness.shows_in(comparisons[i]) ||
        (evidence == Evidence::EachOfSeveralRuns && !shows_each_time(trials[i], likeness, process)))
      continue;
    like.comparison = std::move(comparisons[i]);
    return owners[i];
  }
  return std::nullopt;
}

// A browser has few races, and its runs are too slow to repeat.
bool Triage::is_left_to_chance(const Difference& difference) const {
  return difference.check == Check::RealClock && !comparer_->runtime().is_browser();
}

bool Triage::is_intermittent(const Difference& difference, Process process) {
  const Trial trial =
      plan_trials(*comparer_, difference.check, difference.specimen.source, random_).front();
  return !shows_each_time(trial, Likeness(difference), process);
}

bool Triage::shows_each_time(const Trial& trial, const Likeness& likeness, Process process) {
  return std::ranges::all_of(comparer_->compare(std::vector(kRunsToProveSteady, trial), process),
                             [&](const Comparison& again) { return likeness.shows_in(again); });
}

// Just as it ran.
Comparison Triage::run_again(const Difference& difference, Process process) {
  // Another listing may reach the order by another schedule, or not at all.
  const bool is_replay = difference.check == Check::Replay;
  std::vector<Trial> trials = plan_trials(*comparer_, is_replay ? Check::Ideal : difference.check,
                                          difference.specimen.source, random_);
  if (is_replay) trials.front().predicted = {.output = difference.comparison.expected};
  trials.front().job.schedule = difference.comparison.schedule;
  return std::move(comparer_->compare(trials, process).front());
}

bool Triage::shows_again(Difference& difference, Process process) {
  const bool by_chance = !difference.comparison.schedule || !comparer_->follows_schedules();
  for (std::size_t attempt = 0; attempt < (by_chance ? kAttemptsByChance : 1); ++attempt) {
    Comparison again = run_again(difference, process);
    if (!Likeness(difference).shows_in(again)) continue;
    difference.comparison = std::move(again);
    return true;
  }
  return false;
}

// Takes from the program one feature of each known cause that it could have. If it still differs it
// has another cause, and stays so, which keeps the reducer from sliding to a known one. Otherwise
// this gives the likeliest known cause.
Finding* Triage::rule_out_known_causes(Difference& difference) {
  Finding* likeliest = nullptr;
  Features removed = 0;
  for (Finding& finding : book_.findings()) {
    const Features features = finding.cause.features;
    if (!finding.cause.deviation.empty() ||
        !includes(difference.specimen.source.features, features))
      continue;
    // With no feature to take away, only the symptom can tell it apart.
    if (features == 0 && finding.cause.symptom != difference.comparison.symptom) continue;
    if (likeliest == nullptr || finding.hits > likeliest->hits) likeliest = &finding;
    if ((features & removed) == 0) removed |= std::bit_floor(features);
  }
  if (removed == 0) return likeliest;
  Specimen rest(without(difference.specimen.tree, removed));
  if (!find_alike({&rest, 1}, difference, process_for(difference.check))) return likeliest;
  difference.specimen = std::move(rest);
  return nullptr;
}

// Moves to the steadiest check that shows the difference.
void Triage::steady(Difference& difference) {
  if (difference.check == Check::Audit || !comparer_->follows_schedules()) return;
  for (const Check steadier : {Check::Ideal, Check::Stalls}) {
    if (difference.check == steadier ||
        (steadier == Check::Stalls && difference.check == Check::Replay))
      return;
    const Check check = std::exchange(difference.check, steadier);
    if (find_alike({&difference.specimen, 1}, difference, Process::Worker)) return;
    difference.check = check;
  }
}

bool Triage::reduce_program(Difference& difference, Process process) {
  const Stopwatch stopwatch;
  const auto reduce_while = [&](Evidence evidence, ReductionTest::Rulers rulers) {
    const auto find = [&](std::span<const Specimen> candidates) {
      return find_alike(candidates, difference, process, evidence);
    };
    const auto should_stop = [&] {
      const double limit =
          hooks_.out_of_time() ? kLongestOvertimeSeconds : kLongestReductionSeconds;
      return hooks_.interrupted() || stopwatch.seconds() > limit;
    };
    const std::size_t at_once = candidates_at_once(comparer_->runtime(), difference, process);
    return reduce(difference.specimen,
                  {.find = find,
                   .candidates_at_once = evidence == Evidence::AnyOfSeveralRuns ? 1 : at_once,
                   .should_stop = should_stop,
                   .rulers = rulers});
  };
  using enum ReductionTest::Rulers;
  if (!is_left_to_chance(difference))
    return reduce_while(Evidence::OneRun,
                        difference.check == Check::RealClock ? OfJobs : OfJobsAndTasks);
  // A steady difference must not slide into a rare one, which is far dearer to reduce.
  if (!is_intermittent(difference, process))
    return reduce_while(Evidence::EachOfSeveralRuns, OfJobs);
  return reduce_while(Evidence::OneRun, None) && reduce_while(Evidence::AnyOfSeveralRuns, None);
}

void Triage::reduce_schedule(Difference& difference) {
  const auto adopt = [&](const Schedule& schedule) {
    auto before = std::exchange(difference.comparison.schedule, schedule);
    if (!hooks_.interrupted() && shows_again(difference, Process::Worker)) return true;
    difference.comparison.schedule = std::move(before);
    return false;
  };
  while (std::ranges::any_of(simpler_schedules(difference.comparison.schedule.value()), adopt)) {
  }
}

// Tells whether it found a new cause.
bool Triage::investigate(Difference difference, const std::string& original_source) {
  steady(difference);
  const auto finding_of = [&](const Difference& found, bool fully_reduced) {
    const Features features = essential_features(found.specimen.source.features, fully_reduced);
    return Finding{{found.comparison.symptom, features}, found, fully_reduced, original_source};
  };

  // The worker is quick, so it reduces first and a fresh process has the last word.
  std::optional<Finding> in_worker;
  if (Difference small = difference;
      small.check != Check::Audit && shows_again(small, Process::Worker)) {
    bool fully_reduced = reduce_program(small, Process::Worker);
    // What only made the race that a check needed can then go too.
    const Check reduced_in = small.check;
    steady(small);
    if (small.check != reduced_in) fully_reduced = reduce_program(small, Process::Worker);
    if (small.check == Check::Stalls) reduce_schedule(small);
    in_worker = finding_of(small, fully_reduced);
    Finding* known = book_.find(in_worker->cause);
    if (known != nullptr && !is_simpler(small.specimen, known->difference.specimen)) {
      book_.count_again(*known);
      return false;
    }
    if (shows_again(small, Process::Fresh)) return book_.record(finding_of(small, fully_reduced));
  }
  // Only a fresh process gets the whole timeout, and what was merely slow may differ in another
  // way.
  if (difference.comparison.symptom == Symptom::Hang) {
    if (Comparison patient = run_again(difference, Process::Fresh); patient.differs())
      difference.comparison = std::move(patient);
  }
  if (shows_again(difference, Process::Fresh)) {
    const bool fully_reduced = reduce_program(difference, Process::Fresh);
    return book_.record(finding_of(difference, fully_reduced));
  }

  Finding flaky = in_worker.value_or(finding_of(difference, false));
  flaky.cause.flaky = true;
  // The features of a whole program say nothing about the cause.
  if (!in_worker) flaky.cause.features = 0;
  return book_.record(std::move(flaky));
}

}  // namespace tickwise::fuzz
