// Brings a difference about again, in its own program or in an edited one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "fuzz/differential/builds.h"
#include "fuzz/differential/finding.h"
#include "fuzz/generate/random.h"

namespace tickwise::fuzz {

// What another run must do to count as showing a difference, beyond differing from the model.
struct Likeness {
  enum class Failures : std::uint8_t { Same, AnyOfOutput, Any };
  Failures failures = Failures::Same;
  bool needs_same_outputs = false;
};

// How many runs of a program must show it.
enum class Evidence : std::uint8_t { OneRun, EachOfSeveralRuns, AnyOfSeveralRuns };

class Reproducer {
 public:
  // Nothing for a program that is out of the question.
  using LikenessOf = std::function<std::optional<Likeness>(const TestProgram&)>;

  Reproducer(Builds& builds, std::uint64_t seed) : builds_(&builds), random_(seed) {}

  // The first candidate that differs as `like` does. `like` then takes its comparison.
  std::optional<std::size_t> find_alike(std::span<const TestProgram> candidates, Difference& like,
                                        Process process, const LikenessOf& likeness_of,
                                        Evidence evidence = Evidence::OneRun);
  // Whether the program differs at all, by the check and on the schedule of `like`.
  std::optional<Difference> try_instead(Tree program, const Difference& like);

  // The run that showed it.
  Trial trial_of(const Difference& difference);
  Comparison run_again(const Difference& difference, Process process);
  // If so, it takes the new comparison.
  bool shows_again(Difference& difference, Process process, Likeness likeness = {});
  bool is_intermittent(const Difference& difference, Process process);

  [[nodiscard]] Builds& builds() const { return *builds_; }

 private:
  bool shows_each_time(const Trial& trial, const Comparison& earlier, Likeness likeness,
                       Process process);

  Builds* builds_;
  Random random_;
};

bool is_alike(const Comparison& comparison, const Comparison& earlier, Likeness likeness = {});

}  // namespace tickwise::fuzz
