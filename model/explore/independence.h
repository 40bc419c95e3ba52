#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/explore/untimed_run.h"

namespace tickwise::explore {

// A waiting callback, the one that it leaves behind, and so on.
struct Chain {
  const Cell* first = nullptr;
  std::uint32_t length = 1;
};

struct IndependentChains {
  std::vector<Chain> chains;
  // The last callback of each fills a place in one join, so it may matter which of them is last.
  bool end_in_join = false;
};

// The chains of all waiting callbacks, if no order of them can matter: run alone, each ends, prints
// nothing and changes nothing that is shared. So each does just the same after any of the others.
//
// The run must be at `start`, and is left anywhere. With the chains, `start` gains the built-ins
// that they would make.
std::optional<IndependentChains> find_independent_chains(UntimedRun& run,
                                                         UntimedRun::Snapshot& start);

}  // namespace tickwise::explore
