#include "fuzz/differential/comparison.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "fuzz/differential/lines.h"
#include "model/profiles/known_deviations.h"
#include "model/profiles/runtime_profile.h"
#include "model/report/effects.h"

namespace tickwise::fuzz {
namespace {

using Result = Comparison::Result;

std::vector<std::string_view> sorted_lines(std::string_view text) {
  auto lines = lines_of(text);
  std::ranges::sort(lines);
  return lines;
}

std::optional<std::string_view> errors_of(const oracle::Observation& seen) {
  if (!seen.has_all_errors) return std::nullopt;
  return seen.standard_error;
}

std::string reason_for(const Problem& problem) {
  switch (problem.status) {
    case Status::Endless:
      return "endless: " + problem.message;
    case Status::Unsupported:
      return "unsupported: " + problem.message;
    case Status::SyntaxError:
      return "syntax-error: " + problem.message;
    default:
      return "limit: " + problem.message;
  }
}

}  // namespace

Symptom symptom_of(const Output& expected, const Comparison& comparison) {
  const oracle::Observation& seen = comparison.observed;
  if (seen.ending == oracle::Ending::Crashed) return Symptom::Crash;
  if (seen.ending != oracle::Ending::Exited) return Symptom::Hang;
  if (expected.exit_code != seen.output.exit_code) return Symptom::ExitCode;
  const bool has_same_lines = sorted_lines(expected.text) == sorted_lines(seen.output.text) &&
                              std::ranges::includes(sorted_lines(seen.standard_error),
                                                    sorted_lines(comparison.expected_errors));
  return has_same_lines ? Symptom::Order : Symptom::Lines;
}

std::string_view name_of(Symptom symptom) {
  constexpr std::array<std::string_view, 5> kNames{"order", "lines", "exit-code", "crash", "hang"};
  return kNames.at(static_cast<std::size_t>(symptom));
}

Profile profile_of(const oracle::RuntimeInfo& runtime) {
  if (runtime.kind != oracle::RuntimeKind::Engine)
    return profile_for_runtime(name_of(runtime.kind), runtime.versions);
  std::optional<Profile> named = find_profile(runtime.engine.profile);
  if (named) return std::move(*named);
  throw oracle::OracleError("the description of " + runtime.engine.name +
                            " has a `profile` that is no host: " + runtime.engine.profile);
}

Comparer::Comparer(oracle::Oracle& oracle, Profile profile, const Limits& limits, Compared compared)
    : oracle_(&oracle), profile_(std::move(profile)), limits_(limits), compared_(compared) {}

bool Comparer::follows_schedules() const {
  return runtime().replays_schedules() || runtime().is_clockless;
}

std::vector<oracle::Observation> Comparer::observe(std::vector<oracle::Job> jobs, Process process) {
  constexpr std::size_t kLongestHistory = 4096;
  if (jobs.empty()) return {};
  for (oracle::Job& job : jobs) job.in_hidden_tab = profile_.browser.is_hidden;
  if (process == Process::Fresh) return oracle_->run_fresh(jobs);
  std::vector<oracle::Observation> observations = oracle_->run(jobs);
  std::ranges::move(jobs, std::back_inserter(*history_));
  while (history_->size() > kLongestHistory) history_->pop_front();
  return observations;
}

std::vector<Comparison> Comparer::compare_after(std::span<const oracle::Job> warm_up,
                                                const Trial& trial, std::size_t copies) {
  oracle_->restart_worker();
  history_->clear();
  observe({warm_up.begin(), warm_up.end()}, Process::Worker);
  return compare(std::vector(copies, trial), Process::Worker);
}

std::vector<Comparison> Comparer::compare(std::span<const Trial> trials, Process process) {
  std::vector<oracle::Job> jobs;
  jobs.reserve(trials.size());
  for (const Trial& trial : trials) {
    if (trial.predicted.finished()) jobs.push_back(trial.job);
  }
  std::vector<oracle::Observation> observations = observe(std::move(jobs), process);

  std::vector<Comparison> comparisons;
  comparisons.reserve(trials.size());
  auto observation = observations.begin();
  for (const Trial& trial : trials) {
    if (trial.predicted.finished()) {
      comparisons.push_back(assess(trial, std::move(*observation++)));
    } else {
      comparisons.push_back({.result = Result::Inconclusive,
                             .reason = reason_for(trial.predicted.problem),
                             .limit = trial.predicted.problem.limit});
    }
  }
  return comparisons;
}

// Allows the runtime's deviations one after another, and names the one that makes the output
// permitted. The name is empty if even all together do not, and absent if there is no telling.
std::optional<std::string_view> Comparer::known_cause(
    const Program& program, const Output& observed, std::optional<std::string_view> errors) const {
  Profile deviant = profile_;
  Verdict verdict = Verdict::Forbidden;
  for (const KnownDeviation& deviation : deviations_of(name_of(runtime().kind))) {
    deviation.apply(deviant);
    verdict = judge(program, deviant, observed, limits_, errors).verdict;
    if (verdict == Verdict::Permitted) return deviation.name;
  }
  if (verdict == Verdict::Inconclusive) return std::nullopt;
  return "";
}

Comparison Comparer::assess(const Trial& trial, oracle::Observation observed) const {
  Comparison comparison = assess_order(trial, std::move(observed));
  comparison.compared = compared_;
  if (!comparison.differs() || comparison.symptom >= Symptom::Crash) return comparison;
  if (compared_ == Compared::Effects) weigh_effects(trial, comparison);
  if (comparison.differs() && is_right_by_other_rules(trial, comparison))
    comparison.result = Result::Agrees;
  return comparison;
}

bool Comparer::is_right_by_other_rules(const Trial& trial, const Comparison& difference) const {
  const oracle::Observation& seen = difference.observed;
  const auto accepts = [&](const Profile& other) {
    const Program& program = *trial.program;
    const RunOptions options{.limits = limits_,
                             .schedule = trial.job.schedule.value_or(Schedule{})};
    if (trial.exact ? run(program, other, options).matches(seen.output, errors_of(seen))
                    : judge(program, other, seen.output, limits_, errors_of(seen)).verdict ==
                          Verdict::Permitted)
      return true;
    return compared_ == Compared::Effects && seen.output != difference.expected &&
           report::compare_effects(program, other, seen.output, limits_) == report::Effects::Same;
  };
  if (std::ranges::any_of(also_accepted_, accepts)) return true;
  return (runtime().imitates_node() || !seen.transformed.empty()) &&
         std::ranges::any_of(following_specifications(profile_), accepts);
}

void Comparer::weigh_effects(const Trial& trial, Comparison& difference) const {
  using report::Effects;
  const Output& observed = difference.observed.output;
  if (observed == difference.expected) return;  // standard error differs
  const Effects effects = report::compare_effects(*trial.program, profile_, observed, limits_);
  if (effects == Effects::Same) {
    difference.result = Result::Agrees;
    return;
  }
  // The effects are those of the ideal schedule, which the runtime may not have kept to.
  const auto may_have_raced = [&] {
    const Listing listing =
        list_orders(*trial.program, profile_, {.limits = limits_, .jitter_ms = std::nullopt});
    return listing.incomplete || listing.orders.size() > 1;
  };
  const bool is_ideal = trial.exact && trial.job.schedule == Schedule{};
  if (effects == Effects::Changed && (is_ideal || !may_have_raced())) return;
  difference.result = Result::Inconclusive;
  difference.reason = "what differs hangs on a race, which a job more or less can turn";
}

Comparison Comparer::assess_order(const Trial& trial, oracle::Observation observed) const {
  Comparison comparison{.observed = std::move(observed), .schedule = trial.job.schedule};
  const Output& output = comparison.observed.output;
  const std::optional<std::string_view> errors = errors_of(comparison.observed);
  const auto differs = [&](Symptom symptom, const Output& expected) {
    comparison.result = Result::Differs;
    comparison.symptom = symptom;
    comparison.expected = expected;
    return std::move(comparison);
  };
  const auto prints_otherwise = [&](const Output& expected, std::string expected_errors) {
    comparison.expected_errors = std::move(expected_errors);
    return differs(symptom_of(expected, comparison), expected);
  };
  const auto undecided = [&](Result result, std::string reason, std::string_view limit = {}) {
    comparison.limit = limit;
    comparison.result = result;
    comparison.reason = std::move(reason);
    return std::move(comparison);
  };

  const Run& predicted = trial.predicted;
  const oracle::Ending ending = comparison.observed.ending;
  if (ending == oracle::Ending::CannotForce) {
    return undecided(Result::Unforced, comparison.observed.reason);
  }
  if (ending == oracle::Ending::Untransformed) {
    return undecided(Result::Untransformed, comparison.observed.reason);
  }
  if (ending == oracle::Ending::Crashed) {
    comparison.deviation = known_cause(*trial.program, output, errors).value_or("");
    return differs(Symptom::Crash, predicted.output);
  }
  if (ending == oracle::Ending::Flooded && predicted.output.text.size() >= output.text.size()) {
    return undecided(Result::Inconclusive, "limit: " + comparison.observed.reason, "output_bytes");
  }
  if (ending != oracle::Ending::Exited) return differs(Symptom::Hang, predicted.output);

  const bool as_predicted = predicted.matches(output, errors);
  if (!as_predicted && !predicted.assumption.empty()) {
    return undecided(Result::Inconclusive, std::string(predicted.assumption));
  }
  if (!as_predicted && predicted.variable_order) {
    return undecided(Result::Inconclusive, "a clock's value or a random number steers the program");
  }
  if (trial.exact) {
    if (as_predicted) return comparison;
    return prints_otherwise(predicted.output, predicted.own_errors());
  }

  if (as_predicted && runtime().imitates_node()) return comparison;
  // The search is asked even about a predicted output, as its soundness is what is under test.
  const Judgement judgement = judge(*trial.program, profile_, output, limits_, errors);
  if (judgement.verdict == Verdict::Forbidden) {
    const std::optional<std::string_view> cause =
        runtime().is_browser() ? known_cause(*trial.program, output, errors) : "";
    if (!cause)
      return undecided(Result::Inconclusive, "limit: forbidden, perhaps by a known deviation");
    comparison.deviation = *cause;
    return prints_otherwise(judgement.nearest, judgement.nearest_errors);
  }
  if (judgement.verdict == Verdict::Permitted || as_predicted) return comparison;
  return undecided(Result::Inconclusive, reason_for(judgement.problem), judgement.problem.limit);
}

// The job, loaded in the way that the model takes the program to be.
oracle::Job Comparer::loading_as(const Program& program, oracle::Job job) const {
  job.goal = profile_.loads_modules ? Goal::Module : program.goal();
  // Only these Nodes treat such a module in another way, and not every other runtime detects one.
  job.detects_module =
      program.is_module_by_syntax() && runtime().kind == oracle::RuntimeKind::Node &&
      profile_of(runtime()).node.loader_shape == node::LoaderShape::WhollySynchronous;
  return job;
}

Comparison Comparer::diff(std::shared_ptr<const Program> program, oracle::Job job,
                          std::chrono::milliseconds timeout) {
  job = loading_as(*program, std::move(job));
  job.schedule = Schedule{};
  Run ideal = run(*program, profile_, {.limits = limits_});
  const std::chrono::milliseconds waits(ideal.elapsed_ms);
  std::vector<Trial> trials{{.program = std::move(program),
                             .job = std::move(job),
                             .predicted = std::move(ideal),
                             .exact = follows_schedules()}};
  const bool skips_real_clock = runtime().has_controlled_clock && waits * 2 > timeout;
  if (runtime().has_controlled_clock && !skips_real_clock) {
    Trial on_real_clock = trials.front();
    on_real_clock.job.schedule.reset();
    on_real_clock.exact = false;
    trials.push_back(std::move(on_real_clock));
  }
  std::vector<Comparison> comparisons = compare(trials, Process::Fresh);
  Comparison& first = comparisons.front();
  const bool was_still_waiting = first.observed.ending == oracle::Ending::TimedOut &&
                                 !first.observed.controlled && waits * 2 > timeout;
  if (was_still_waiting) first.result = Result::Inconclusive;
  if (was_still_waiting || (skips_real_clock && first.result == Result::Agrees)) {
    first.reason = "it waits for " + std::to_string(waits.count()) +
                   " ms, so a run on the real clock needs a longer --timeout";
  }
  const auto difference = std::ranges::find_if(comparisons, &Comparison::differs);
  if (difference == comparisons.end()) {
    if (first.reason.empty()) {
      first.reason = comparisons.back().reason;
      first.limit = comparisons.back().limit;
    }
    return std::move(first);
  }
  return std::move(*difference);
}

std::vector<Comparison> Comparer::confirm(const std::shared_ptr<const Program>& program,
                                          const oracle::Job& job, std::span<const Order> orders) {
  if (runtime().is_browser()) return confirm_by_chance(program, job, orders);
  std::vector<Trial> trials;
  trials.reserve(orders.size());
  for (const Order& order : orders) {
    Trial& trial = trials.emplace_back(program, loading_as(*program, job), order.run);
    trial.job.schedule = order.schedule;
  }
  std::vector<Comparison> comparisons = compare(trials, Process::Fresh);
  if (follows_schedules()) return comparisons;
  // Left to itself, the runtime may take any other permitted order.
  for (Comparison& comparison : comparisons) {
    if (!comparison.differs()) continue;
    comparison.result = Result::Unforced;
    comparison.reason = "the runtime cannot be held to a schedule";
  }
  return comparisons;
}

// A browser cannot be steered, so it gets some runs, and an order that none prints is unconfirmed.
std::vector<Comparison> Comparer::confirm_by_chance(const std::shared_ptr<const Program>& program,
                                                    const oracle::Job& job,
                                                    std::span<const Order> orders) {
  constexpr std::size_t kRunsOfARace = 8;
  Trial trial{.program = program, .job = job, .predicted = orders.front().run, .exact = false};
  trial.job.goal = program->goal();
  const std::vector<Comparison> runs =
      compare(std::vector(orders.size() == 1 ? 1 : kRunsOfARace, trial), Process::Fresh);

  std::vector<Comparison> comparisons;
  comparisons.reserve(orders.size());
  for (const Order& order : orders) {
    const auto prints_it = [&](const Comparison& one) {
      return one.result == Result::Agrees && order.run.matches(one.observed.output);
    };
    const auto witness = std::ranges::find_if(runs, prints_it);
    if (witness != runs.end()) {
      comparisons.push_back(*witness);
    } else {
      const std::string& obstacle = runs.front().reason;
      comparisons.push_back(
          {.result = Result::Unforced,
           .reason = obstacle.empty() ? "never seen, and a browser cannot be steered" : obstacle});
    }
  }
  // A run that the model forbids counts against the order that the browser was expected to give.
  const auto forbidden = std::ranges::find_if(runs, &Comparison::differs);
  if (forbidden != runs.end()) comparisons.front() = *forbidden;
  return comparisons;
}

}  // namespace tickwise::fuzz
