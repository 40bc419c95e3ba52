// A program that breaks a claim, and the ways to make it smaller and never less telling.
#pragma once

#include <cstdint>

#include "fuzz/claims/examination.h"
#include "fuzz/claims/rewording.h"

namespace tickwise::fuzz::claims {

struct Catch {
  Draft draft;
  Source source;  // the draft's, until `reduce_text`
  Breach breach;
  bool is_fully_reduced = false;  // as a tree

  // It is reduced and short, and its output shows the breach.
  [[nodiscard]] bool is_presentable() const;
  [[nodiscard]] bool is_better_than(const Catch& other) const;
};

// Each returns the cost of its examinations.
std::uint64_t reduce_tree(Catch& caught, const Condition& condition, const Profile& profile,
                          std::uint64_t most_cost);
std::uint64_t reduce_text(Catch& caught, const Condition& condition, const Profile& profile);

}  // namespace tickwise::fuzz::claims
