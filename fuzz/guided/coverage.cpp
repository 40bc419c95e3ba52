#include "fuzz/guided/coverage.h"

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <utility>

#include "fuzz/differential/trials.h"
#include "fuzz/mutate/scheduling.h"

// The linker marks the ends of the section that holds the compiler's counters.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" std::uint8_t __start___sancov_cntrs;
extern "C" std::uint8_t __stop___sancov_cntrs;
// NOLINTEND(bugprone-reserved-identifier)

namespace tickwise::fuzz {
namespace {

constexpr std::size_t kSchedulingCounters = std::size_t{1} << 15U;

[[gnu::used, gnu::retain, gnu::section("__libfuzzer_extra_counters")]]
std::array<std::uint8_t, kSchedulingCounters> scheduling_counters;

std::span<std::uint8_t> edge_counters() {
  return {&__start___sancov_cntrs, &__stop___sancov_cntrs};
}

std::size_t count_set(std::span<const std::uint8_t> counters) {
  return counters.size() - static_cast<std::size_t>(std::ranges::count(counters, 0));
}

}  // namespace

Coverage::Coverage() : last_(edge_counters().size() + kSchedulingCounters), ever_(last_.size()) {}

Trial Coverage::measure(const Source& source, const Profile& profile) {
  std::ranges::fill(edge_counters(), 0);
  Trial trial = predict(source, profile, {.limits = kGeneratedLimits, .trace = true});
  std::ranges::copy(edge_counters(), last_.begin());
  const auto scheduling = std::span(last_).last(kSchedulingCounters);
  std::ranges::fill(scheduling, 0);
  const Trace trace = std::exchange(trial.predicted.trace, {});
  if (trial.predicted.finished()) mark_scheduling(trace, scheduling);
  std::ranges::transform(ever_, last_, ever_.begin(), std::bit_or{});
  return trial;
}

void Coverage::publish() const {
  std::ranges::copy(std::span(last_).first(edge_counters().size()), edge_counters().begin());
  std::ranges::copy(std::span(last_).last(kSchedulingCounters), scheduling_counters.begin());
}

Reach Coverage::reach() const {
  const std::size_t edges = edge_counters().size();
  return {.edges = count_set(std::span(ever_).first(edges)),
          .edges_total = edges,
          .scheduling = count_set(std::span(ever_).subspan(edges))};
}

}  // namespace tickwise::fuzz
