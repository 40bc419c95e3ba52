#include "fuzz/differential/minimizer.h"

#include <algorithm>

namespace tickwise::fuzz {
namespace {

using enum Likeness::Failures;

constexpr std::size_t kCandidatesForWorker = 8;
// Processes on the real clock, whose waits overlap.
constexpr std::size_t kCandidatesForSleepers = 3;

// A candidate after the one that is adopted has run in vain, so only cheap runs come in numbers.
std::size_t candidates_at_once(const oracle::RuntimeInfo& runtime, const Difference& difference,
                               Process process) {
  const bool sleeps = !difference.comparison.observed.controlled;
  if (!runtime.has_worker || (sleeps && runtime.imitates_node()))
    return sleeps ? kCandidatesForSleepers : 1;
  // A crash or a hang costs a new worker.
  const bool is_slow = process == Process::Fresh || difference.comparison.symptom >= Symptom::Crash;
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

bool Minimizer::minimize(Difference& difference) {
  move_to_steadiest_check(difference);
  bool is_done = reduce_program(difference, Same);
  // What only made the race that a check needed can then go too.
  const Check reduced_in = difference.check;
  move_to_steadiest_check(difference);
  if (difference.check != reduced_in) is_done = reduce_program(difference, Same);
  if (difference.check == Check::Stalls) reduce_schedule(difference);
  return is_done;
}

bool Minimizer::generalize(Difference& difference) {
  if (!Failure::of(difference.comparison).is_of_output()) return true;
  return reduce_program(difference, AnyOfOutput);
}

std::optional<Likeness> Minimizer::likeness_for(Features before, Features edited,
                                                Likeness::Failures without_a_feature) const {
  const bool brings_in_known = std::ranges::any_of(
      known_, [&](Features cause) { return includes(edited, cause) && !includes(before, cause); });
  const bool has_fewer = edited != before && includes(before, edited);
  if (!brings_in_known) return Likeness{has_fewer ? without_a_feature : Same};
  // A plain rejection may take the place of something that only served to fail.
  if (!includes(before | feature::Reject, edited)) return std::nullopt;
  return Likeness{.needs_same_outputs = true};
}

void Minimizer::move_to_steadiest_check(Difference& difference) {
  const oracle::RuntimeInfo& runtime = reproducer_->builds().tested().runtime();
  if (difference.check == Check::Audit || !runtime.has_controlled_clock) return;
  const auto same = [](const TestProgram&) { return Likeness{}; };
  for (const Check steadier : {Check::Ideal, Check::Stalls}) {
    const bool can_stall = runtime.replays_schedules() && difference.check != Check::Replay;
    if (difference.check == steadier || (steadier == Check::Stalls && !can_stall)) return;
    const Check check = std::exchange(difference.check, steadier);
    if (reproducer_->find_alike({&difference.program, 1}, difference, process_, same)) return;
    difference.check = check;
  }
}

bool Minimizer::reduce_program(Difference& difference, Likeness::Failures without_a_feature) {
  const oracle::RuntimeInfo& runtime = reproducer_->builds().tested().runtime();
  const auto likeness_of = [&](const TestProgram& edited) {
    return likeness_for(difference.program.source.features, edited.source.features,
                        without_a_feature);
  };
  const auto reduce_while = [&](Evidence evidence, ReductionTest::StepLoggers step_loggers) {
    const auto find = [&](std::span<const TestProgram> candidates) {
      return reproducer_->find_alike(candidates, difference, process_, likeness_of, evidence);
    };
    const std::size_t at_once = candidates_at_once(runtime, difference, process_);
    return reduce(difference.program,
                  {.find = find,
                   .candidates_at_once = evidence == Evidence::AnyOfSeveralRuns ? 1 : at_once,
                   .should_stop = should_stop_,
                   .step_loggers = step_loggers});
  };
  using enum ReductionTest::StepLoggers;
  if (difference.check != Check::RealClock) return reduce_while(Evidence::OneRun, OfJobsAndTasks);
  // A browser has few races, and its runs are too slow to repeat.
  if (runtime.is_browser()) return reduce_while(Evidence::OneRun, OfJobs);
  // A steady difference must not slide into a rare one, which is far dearer to reduce.
  if (!reproducer_->is_intermittent(difference, process_))
    return reduce_while(Evidence::EachOfSeveralRuns, OfJobs);
  return reduce_while(Evidence::OneRun, None) && reduce_while(Evidence::AnyOfSeveralRuns, None);
}

void Minimizer::reduce_schedule(Difference& difference) {
  const auto adopt = [&](const Schedule& schedule) {
    auto before = std::exchange(difference.comparison.schedule, schedule);
    if (!should_stop_() && reproducer_->shows_again(difference, process_)) return true;
    difference.comparison.schedule = std::move(before);
    return false;
  };
  while (std::ranges::any_of(simpler_schedules(difference.comparison.schedule.value()), adopt)) {
  }
}

}  // namespace tickwise::fuzz
