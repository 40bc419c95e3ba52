#include "model/explore/timeline.h"

#include <limits>
#include <utility>

#include "model/contract/controlled_time.h"

namespace tickwise::explore {
namespace {

using Kind = Timeline::Moment::Kind;

constexpr Nanoseconds kStep = kMillisecond / kStepsPerMillisecond;
// Where in the loop's millisecond Date.now ticks.
constexpr std::int64_t kWallTick = (kMillisecond - kWallClockLead) / kStep;

// The total stall is the time that passes before each read, from the moment before it.
std::vector<int> stall_weights(const Timeline& timeline) {
  std::vector<int> weights(timeline.variables);
  std::uint32_t previous = 0;
  for (const Timeline::Moment& moment : timeline.moments) {
    if (moment.is_read()) {
      ++weights[moment.variable];
      --weights[previous];
    }
    previous = moment.variable;
  }
  return weights;
}

// Places each moment within the millisecond that `whole` gives it, as early as can be.
std::optional<Solution> place_within_milliseconds(const Timeline& timeline, const Solution& whole) {
  std::vector<Difference> system;
  std::uint32_t previous = 0;
  for (const auto [variable, kind] : timeline.moments) {
    std::int64_t first = 0;
    std::int64_t last = kStepsPerMillisecond - 1;
    if (kind == Kind::WallRead && whole[variable + 1] > whole[variable]) {
      first = kWallTick;
    } else if (kind == Kind::WallRead) {
      last = kWallTick - 1;
    }
    const std::int64_t start = whole[variable] * kStepsPerMillisecond;
    system.push_back({.from = 0, .to = variable, .gap = start + first});
    system.push_back({.from = std::exchange(previous, variable), .to = variable, .gap = 0});
    system.push_back({.from = variable, .to = 0, .gap = -(start + last)});
  }
  system.insert(system.end(), timeline.fine_differences.begin(), timeline.fine_differences.end());
  return least_solution(timeline.variables, system);
}

Schedule schedule_of(const Timeline& timeline, const Solution& steps) {
  Schedule schedule{.early_wakes = timeline.early_wakes, .choices = timeline.choices};
  std::uint32_t reads = 0;
  std::int64_t now = 0;
  for (const Timeline::Moment& moment : timeline.moments) {
    const std::int64_t then = steps[moment.variable];
    if (moment.kind == Kind::EndOfPoll) now = then;
    if (!moment.is_read()) continue;
    if (then > now) schedule.stalls.push_back({.read = reads, .length = (then - now) * kStep});
    now = then;
    ++reads;
  }
  schedule.pinned_reads = reads + 1;
  schedule.job_polls.assign(timeline.jobs, std::numeric_limits<std::uint32_t>::max());
  for (const Timeline::Arrival& arrival : timeline.arrivals) {
    schedule.job_polls[arrival.job] = arrival.poll;
    schedule.job_order.push_back(arrival.job);
    schedule.reorders_jobs = schedule.reorders_jobs || arrival.overtakes;
  }
  if (!schedule.reorders_jobs) schedule.job_order.clear();
  return schedule;
}

}  // namespace

Timeline::Mark Timeline::mark() const {
  return {.variables = variables,
          .jobs = jobs,
          .moments = moments.size(),
          .differences = differences.size(),
          .fine_differences = fine_differences.size(),
          .early_wakes = early_wakes.size(),
          .arrivals = arrivals.size(),
          .choices = choices.size()};
}

void Timeline::rewind(const Mark& mark) {
  variables = mark.variables;
  jobs = mark.jobs;
  moments.resize(mark.moments);
  differences.resize(mark.differences);
  fine_differences.resize(mark.fine_differences);
  early_wakes.resize(mark.early_wakes);
  arrivals.resize(mark.arrivals);
  choices.resize(mark.choices);
}

std::optional<Timing> Timeline::cheapest_timing(std::int64_t most_ms) const {
  std::optional<Solution> whole = least_solution(variables, differences);
  if (!whole) return std::nullopt;
  const std::vector<int> weights = stall_weights(*this);
  // The earliest times need not be the cheapest: one early stall can do the work of two later ones.
  minimise(differences, weights, *whole);
  std::int64_t stall_ms = 0;
  for (std::size_t variable = 0; variable < variables; ++variable) {
    stall_ms += weights[variable] * (*whole)[variable];
  }
  if (stall_ms > most_ms) return std::nullopt;
  const std::optional<Solution> steps = place_within_milliseconds(*this, *whole);
  if (!steps) return std::nullopt;
  return Timing{.stall_ms = stall_ms, .schedule = schedule_of(*this, *steps)};
}

}  // namespace tickwise::explore
