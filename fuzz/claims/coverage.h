// The ways in which a run meets a claim's premise, for the search to collect.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "fuzz/claims/condition.h"

namespace tickwise::fuzz::claims {

struct PremiseCoverage {
  std::size_t progress = 0;           // toward the premise, as in NearestMatch
  std::vector<std::uint64_t> hashes;  // with repeats
};

// A coverage feature is one of these, for the happenings that the claim's names were bound to.
// - What one is, what queued it and from where, and how it ended.
// - A kind that started while one waited.
// - How two stand to each other, with what queued each.
PremiseCoverage coverage_of(const History& history, const NearestMatch& nearest);

}  // namespace tickwise::fuzz::claims
