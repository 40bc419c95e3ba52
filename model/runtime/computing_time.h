// The most time that a real runtime is taken to need for what a program computes. The figures are
// generous, since too much only lists an unlikely order, and too little hides a real one.
#pragma once

#include <algorithm>
#include <cstdint>

#include "model/contract/schedule.h"
#include "model/runtime/agent.h"

namespace tickwise {

inline constexpr Nanoseconds kTimeOfAStep = 200;
inline constexpr Nanoseconds kTimeOfARound = 5;  // of a loop that only counts
inline constexpr Nanoseconds kTimeOfASlowOperation = 10'000;

// For a built-in that captures a stack, leaves V8 or calls the system. It counts as so many rounds.
inline void note_slow_operation(const Agent& agent) {
  agent.realm->skipped_rounds += kTimeOfASlowOperation / kTimeOfARound;
}

inline Nanoseconds computing_time(const Agent& agent) {
  constexpr std::uint64_t kMostRounds = std::uint64_t{1} << 56U;
  const auto rounds = static_cast<std::int64_t>(std::min(agent.realm->skipped_rounds, kMostRounds));
  return (static_cast<std::int64_t>(agent.steps) * kTimeOfAStep) + (rounds * kTimeOfARound);
}

}  // namespace tickwise
