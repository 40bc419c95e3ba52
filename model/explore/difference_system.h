#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tickwise::explore {

// x[to] - x[from] >= gap
struct Difference {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  std::int64_t gap = 0;
};

using Solution = std::vector<std::int64_t>;

// The least solution with x[0] = 0 and no variable below it, if there is any.
std::optional<Solution> least_solution(std::size_t variables, std::span<const Difference> system);

// Changes a solution into one that minimises the sum of weights[i] * x[i], with x[0] = 0. The
// weights add up to 0, and the system must bound that sum from below.
void minimise(std::span<const Difference> system, std::vector<int> weights, Solution& solution);

}  // namespace tickwise::explore
