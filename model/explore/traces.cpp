#include "model/explore/traces.h"

#include <algorithm>
#include <limits>
#include <map>

#include "model/base/native_stack.h"
#include "model/explore/search.h"

namespace tickwise::explore {
namespace {

constexpr double kSquaredMomentsOfAPath = 10'000;

std::vector<std::uint32_t> identity_of(const Trace& trace, bool tells_turns_apart) {
  std::vector<std::uint32_t> identity;
  identity.reserve(4 * trace.size());
  for (const Event& event : trace) {
    if (event.type == Event::Type::EnteredPhase && !tells_turns_apart) continue;
    identity.insert(identity.end(),
                    {static_cast<std::uint32_t>(event.type),
                     static_cast<std::uint32_t>(event.phase), event.task, event.offset});
  }
  return identity;
}

TraceListing search_traces(const Program& program, const HostFactory& host, const Limits& limits,
                           const Run& ideal, TraceOptions options) {
  const auto [target, tells_turns_apart] = options;
  SearchBudget budget(limits);
  Search search(
      program, host, limits, budget,
      {.target = target, .most_steps = step_allowance(ideal, target), .keeps_traces = true});
  std::map<std::vector<std::uint32_t>, std::optional<Timing>> cheapest;
  while (search.next()) {
    std::optional<Timing>& best =
        cheapest[identity_of(search.machine().recorder().trace, tells_turns_apart)];
    const std::int64_t most = best ? best->stall_ms - 1 : std::numeric_limits<std::int64_t>::max();
    if (most < 0) continue;
    // The time to find the least stall grows with the square of the path's length.
    const auto moments = static_cast<double>(search.timeline().variables);
    if (!search.charge(moments * moments / kSquaredMomentsOfAPath)) break;
    if (auto timing = search.timeline().cheapest_timing(most)) best = std::move(timing);
  }

  TraceListing listing;
  for (auto& [identity, timing] : cheapest) {
    if (timing) listing.timings.push_back(std::move(*timing));
  }
  listing.is_complete = !search.gap() && listing.timings.size() == cheapest.size();
  listing.paths = static_cast<std::uint64_t>(static_cast<double>(limits.paths) - budget.left);
  std::ranges::stable_sort(listing.timings, {}, &Timing::stall_ms);
  return listing;
}

}  // namespace

TraceListing list_traces(const Program& program, const HostFactory& host, const Limits& limits,
                         const Run& ideal, TraceOptions options) {
  return with_enough_stack([&] { return search_traces(program, host, limits, ideal, options); });
}

}  // namespace tickwise::explore
