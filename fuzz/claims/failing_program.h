// A program that breaks a claim, and its reduction.
#pragma once

#include <cstdint>

#include "fuzz/claims/check.h"
#include "fuzz/claims/draft.h"

namespace tickwise::fuzz::claims {

struct FailingProgram {
  Draft draft;
  Source source;  // the draft's, less any optional parts that `minimize` has left out
  FailingRun failure;

  // It is short, and its output shows the failure.
  [[nodiscard]] bool is_presentable() const;
  [[nodiscard]] bool is_better_than(const FailingProgram& other) const;
};

// Makes it smaller, with evidence that is no weaker. Returns the cost of its checks, and gives up
// reducing once that is past `most_cost`.
std::uint64_t minimize(FailingProgram& program, const Condition& condition, const Profile& profile,
                       std::uint64_t most_cost);

}  // namespace tickwise::fuzz::claims
