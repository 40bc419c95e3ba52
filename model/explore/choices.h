#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace tickwise::explore {

// The decisions along one path, in a depth-first walk over all paths. Going over a path again gives
// the same answers.
class Choices {
 public:
  struct Decision {
    std::uint32_t taken = 0;
    std::uint32_t count = 0;
  };

  // One of `count` alternatives; the first is the likeliest.
  std::size_t choose(std::size_t count) {
    if (count == 1) return 0;
    if (!is_replaying()) {
      if (is_dead_end && is_dead_end()) return 0;
      decisions.push_back({.count = static_cast<std::uint32_t>(count)});
    }
    return decisions[position++].taken;
  }

  [[nodiscard]] bool is_replaying() const { return position < decisions.size(); }

  // Changes the last decision that has an alternative left, and drops those after it.
  bool advance() {
    while (!decisions.empty() && ++decisions.back().taken == decisions.back().count) {
      decisions.pop_back();
    }
    return !decisions.empty();
  }

  std::vector<Decision> decisions;
  std::size_t position = 0;
  // True once the path is of no interest, so that its further alternatives need no visit.
  std::function<bool()> is_dead_end;
};

}  // namespace tickwise::explore
