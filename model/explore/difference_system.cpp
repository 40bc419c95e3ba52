#include "model/explore/difference_system.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace tickwise::explore {
namespace {

// The dual of minimising over differences is a minimum-cost flow, from the variables of negative
// weight to those of positive weight, along the constraints. The solution serves as its potentials,
// so a constraint's slack is its cost. This sends one unit at a time along a cheapest path.
class Flow {
 public:
  Flow(std::span<const Difference> system, std::vector<int> weights, Solution& solution)
      : system_(system),
        demand_(std::move(weights)),
        x_(solution),
        first_arc_(x_.size(), kNone),
        next_arc_(system.size() * 2),
        flow_(system.size()),
        distance_(x_.size(), kFar),
        reached_by_(x_.size()) {
    for (std::uint32_t arc = 0; arc < next_arc_.size(); ++arc) {
      next_arc_[arc] = std::exchange(first_arc_[tail(arc)], arc);
    }
  }

  void balance() {
    for (std::uint32_t source = 0; source < x_.size(); ++source) {
      while (demand_[source] < 0) send_from(source);
    }
  }

 private:
  static constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();
  static constexpr std::int64_t kFar = std::numeric_limits<std::int64_t>::max();

  // An even arc follows its constraint; an odd one takes back flow that was sent along it.
  static bool is_forward(std::uint32_t arc) { return arc % 2 == 0; }
  [[nodiscard]] std::uint32_t tail(std::uint32_t arc) const {
    return is_forward(arc) ? system_[arc / 2].from : system_[arc / 2].to;
  }
  [[nodiscard]] std::uint32_t head(std::uint32_t arc) const { return tail(arc ^ 1U); }
  [[nodiscard]] std::int64_t slack(const Difference& constraint) const {
    return x_[constraint.to] - x_[constraint.from] - constraint.gap;
  }

  // Dijkstra's algorithm, as far as the nearest variable that wants flow.
  std::uint32_t find_sink(std::uint32_t source) {
    for (const std::uint32_t variable : reached_) distance_[variable] = kFar;
    reached_ = {source};
    distance_[source] = 0;
    for (queue_ = {{0, source}};;) {
      std::ranges::pop_heap(queue_, std::greater<>());
      const auto [distance, variable] = queue_.back();
      queue_.pop_back();
      if (distance > distance_[variable]) continue;
      if (demand_[variable] > 0) return variable;
      for (std::uint32_t arc = first_arc_[variable]; arc != kNone; arc = next_arc_[arc]) {
        if (!is_forward(arc) && flow_[arc / 2] == 0) continue;
        const std::int64_t further = distance + slack(system_[arc / 2]);
        if (further >= distance_[head(arc)]) continue;
        if (std::exchange(distance_[head(arc)], further) == kFar) reached_.push_back(head(arc));
        reached_by_[head(arc)] = arc;
        queue_.emplace_back(further, head(arc));
        std::ranges::push_heap(queue_, std::greater<>());
      }
    }
  }

  void send_from(std::uint32_t source) {
    const std::uint32_t sink = find_sink(source);
    // This takes all slack out of the path, and breaks no constraint.
    for (const std::uint32_t variable : reached_) {
      x_[variable] += distance_[sink] - std::min(distance_[variable], distance_[sink]);
    }
    for (std::uint32_t at = sink; at != source; at = tail(reached_by_[at])) {
      flow_[reached_by_[at] / 2] += is_forward(reached_by_[at]) ? 1 : -1;
    }
    ++demand_[source];
    --demand_[sink];
  }

  std::span<const Difference> system_;
  std::vector<int> demand_;
  Solution& x_;
  std::vector<std::uint32_t> first_arc_;
  std::vector<std::uint32_t> next_arc_;
  std::vector<int> flow_;
  std::vector<std::int64_t> distance_;
  std::vector<std::uint32_t> reached_by_;
  std::vector<std::uint32_t> reached_;  // by the last search
  std::vector<std::pair<std::int64_t, std::uint32_t>> queue_;
};

}  // namespace

// Bellman and Ford's algorithm.
std::optional<Solution> least_solution(std::size_t variables, std::span<const Difference> system) {
  Solution x(variables);
  for (std::size_t pass = 0; pass <= variables && x[0] == 0; ++pass) {
    bool has_changed = false;
    for (const Difference& constraint : system) {
      if (x[constraint.to] >= x[constraint.from] + constraint.gap) continue;
      x[constraint.to] = x[constraint.from] + constraint.gap;
      has_changed = true;
    }
    if (!has_changed) return x;
  }
  return std::nullopt;
}

void minimise(std::span<const Difference> system, std::vector<int> weights, Solution& solution) {
  Flow(system, std::move(weights), solution).balance();
  const std::int64_t origin = solution[0];
  for (std::int64_t& value : solution) value -= origin;
}

}  // namespace tickwise::explore
