#pragma once

#include <cstdint>

#include "fuzz/claims/hunt.h"

namespace tickwise::fuzz::claims {

// How many programs have up to so many operations. A claim's host has one module kind.
std::uint64_t count_small_programs(const Profile& profile, std::uint32_t operations);

// Holds the claim to `count` of them from `first` on, in every trace. It stops at the end of the
// first size that has a counterexample, and gives the one whose output shows the most.
HuntReport try_small_programs(const Condition& condition, const Profile& profile,
                              std::uint32_t operations, std::uint64_t first, std::uint64_t count);

}  // namespace tickwise::fuzz::claims
