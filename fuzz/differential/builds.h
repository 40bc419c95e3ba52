// The build under test and, if there is one, the last good build, which tells old from new.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "fuzz/differential/comparison.h"

namespace tickwise::fuzz {

// Standard error is left out, as it has paths and versions.
bool prints_the_same(const oracle::Observation& a, const oracle::Observation& b);

class Builds {
 public:
  // Both have the same profile.
  explicit Builds(Comparer tested, std::optional<Comparer> last_good = std::nullopt)
      : tested_(std::move(tested)), last_good_(std::move(last_good)) {}

  // The other way round, where a difference is a fault that has been put right.
  [[nodiscard]] Builds swapped() const { return Builds(last_good_.value(), tested_); }

  // As Comparer::compare. Each trial that differs then runs on the last good build, and is `Old` if
  // that prints the same.
  std::vector<Comparison> compare(std::span<const Trial> trials, Process process);

  // Whether a trial that has differed in a fresh process does so too often, and the last good build
  // too seldom, for chance to explain it. True if there is no last good build.
  bool tells_apart(const Trial& trial, const Comparison& difference);

  [[nodiscard]] Comparer& tested() { return tested_; }
  [[nodiscard]] const Comparer& tested() const { return tested_; }
  [[nodiscard]] std::optional<Comparer>& last_good() { return last_good_; }
  [[nodiscard]] bool has_last_good() const { return last_good_.has_value(); }

 private:
  Comparer tested_;
  std::optional<Comparer> last_good_;
};

}  // namespace tickwise::fuzz
