#include "fuzz/differential/observation.h"

#include <fmt/format.h>

#include <algorithm>

#include "fuzz/differential/builds.h"

namespace tickwise::fuzz {
namespace {

using Result = Comparison::Result;
using oracle::Observation;

constexpr std::size_t kRunsToAgree = 5;
// An order that comes in one run of four escapes this many once in 300 times.
constexpr std::size_t kRunsToDiffer = 20;
constexpr std::size_t kRunsOfAHang = 2;  // each takes the whole timeout

// The distinct things that one side has printed.
class Sightings {
 public:
  // One run at a time, as a program may listen on a fixed port.
  const Observation& add(oracle::Oracle& runtime, const oracle::Job& job) {
    latest_ = std::move(runtime.run_fresh({&job, 1}).front());
    if (!has(latest_)) distinct_.push_back(latest_);
    return latest_;
  }

  [[nodiscard]] bool has(const Observation& run) const {
    return std::ranges::any_of(distinct_,
                               [&](const Observation& seen) { return prints_the_same(seen, run); });
  }
  [[nodiscard]] const std::vector<Observation>& distinct() const { return distinct_; }

 private:
  Observation latest_;
  std::vector<Observation> distinct_;
};

Comparison unknown(std::string reason) {
  return {.result = Result::Inconclusive, .reason = std::move(reason)};
}

}  // namespace

Comparison compare_by_observation(oracle::Oracle& tested, oracle::Oracle& reference,
                                  oracle::Job job) {
  job.schedule.reset();
  Sightings expected;
  Sightings observed;
  std::size_t runs = 0;
  while (runs++ < kRunsToDiffer) {
    const Observation& theirs = expected.add(reference, job);
    if (theirs.ending != oracle::Ending::Exited)
      return unknown("the reference does not end by itself: " + theirs.reason);
    if (theirs.output.text.empty() && theirs.output.exit_code != 0)
      return unknown("the reference fails before it prints anything");
    const Observation& ours = observed.add(tested, job);
    if (ours.ending == oracle::Ending::Untransformed || ours.ending == oracle::Ending::CannotForce)
      return unknown(ours.reason);
    const bool agrees = std::ranges::all_of(
        observed.distinct(), [&](const Observation& seen) { return expected.has(seen); });
    if (agrees && runs >= kRunsToAgree) return {.observed = ours};
    // More runs cannot make it steady, and seldom bring the two sides together.
    if (expected.distinct().size() >= kRunsToAgree) break;
    if (ours.ending == oracle::Ending::TimedOut && runs >= kRunsOfAHang) break;
  }
  if (expected.distinct().size() > 1 || observed.distinct().size() > 1) {
    return unknown(
        fmt::format("the runs are not steady: the reference printed {} outputs, and the "
                    "runtime {}",
                    expected.distinct().size(), observed.distinct().size()));
  }
  Comparison difference{.result = Result::Differs,
                        .expected = expected.distinct().front().output,
                        .observed = observed.distinct().front()};
  difference.symptom = symptom_of(difference.expected, difference);
  return difference;
}

}  // namespace tickwise::fuzz
