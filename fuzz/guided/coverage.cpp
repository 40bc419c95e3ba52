#include "fuzz/guided/coverage.h"

#include <algorithm>
#include <array>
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
constexpr std::uint8_t kReached = 0xff;

[[gnu::used, gnu::retain, gnu::section("__libfuzzer_extra_counters")]]
std::array<std::uint8_t, kSchedulingCounters> scheduling_counters;

std::span<std::uint8_t> edge_counters() {
  return {&__start___sancov_cntrs, &__stop___sancov_cntrs};
}

std::size_t count_set(std::span<const std::uint8_t> counters) {
  return counters.size() - static_cast<std::size_t>(std::ranges::count(counters, 0));
}

}  // namespace

Coverage::Coverage() : ever_(edge_counters().size() + kSchedulingCounters) {}

Trial Coverage::measure(const Source& source, const Profile& profile) {
  const std::span<std::uint8_t> edges = edge_counters();
  std::ranges::fill(edges, 0);
  Trial trial = predict(source, profile, {.limits = kGeneratedLimits, .trace = true});
  const Trace trace = std::exchange(trial.predicted.trace, {});
  new_.clear();
  if (!trial.predicted.finished()) return trial;

  // Nearly always there is no new edge, which this loop, having no branch, is quick to tell.
  std::uint8_t unseen = 0;
  for (std::size_t edge = 0; edge < edges.size(); ++edge) unseen |= edges[edge] & ~ever_[edge];
  for (std::size_t edge = 0; unseen != 0 && edge < edges.size(); ++edge) {
    if (edges[edge] != 0) note(edge);
  }
  for (const std::uint32_t feature : scheduling_features(trace, kSchedulingCounters))
    note(edges.size() + feature);
  return trial;
}

void Coverage::note(std::size_t counter) {
  if (std::exchange(ever_[counter], kReached) == 0) new_.push_back(counter);
}

void Coverage::publish() const {
  const std::span<std::uint8_t> edges = edge_counters();
  std::ranges::fill(edges, 0);
  for (const std::size_t counter : new_)
    (counter < edges.size() ? edges[counter] : scheduling_counters.at(counter - edges.size())) = 1;
}

Reach Coverage::reach() const {
  const std::size_t edges = edge_counters().size();
  return {.edges = count_set(std::span(ever_).first(edges)),
          .edges_total = edges,
          .scheduling = count_set(std::span(ever_).subspan(edges))};
}

}  // namespace tickwise::fuzz
