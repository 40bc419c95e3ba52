#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>

#include "fuzz/tree/printer.h"

namespace tickwise::fuzz {

// A reader takes in a program of this length at once.
inline constexpr std::ptrdiff_t kShortProgramLines = 8;

struct Specimen {
  explicit Specimen(Tree of) : tree(std::move(of)), source(print(tree)) {}
  // One that was not generated, and so cannot be edited.
  explicit Specimen(Source written) : source(std::move(written)) {}

  Tree tree;
  Source source;
};

// Fewer and plainer features count first, so that programs with one cause come out alike; then
// fewer lines and less text.
bool is_simpler(const Specimen& a, const Specimen& b);

struct ReductionTest {
  // A quick refusal, before `find` is asked.
  std::function<bool(const Specimen&)> admits = [](const Specimen&) { return true; };
  // Finds the first candidate that is still of interest, which the reducer then adopts.
  std::function<std::optional<std::size_t>(std::span<const Specimen>)> find;
  std::size_t candidates_at_once = 1;
  std::function<bool()> should_stop = [] { return false; };
  // On the real clock, timers and immediates as rulers would only add races. Where the difference
  // is itself a race, so would any code that takes time.
  enum class Rulers : std::uint8_t { None, OfJobs, OfJobsAndTasks };
  Rulers rulers = Rulers::OfJobsAndTasks;
};

// Simplifies until no edit passes the test. Returns false if it was stopped before that.
bool reduce(Specimen& specimen, const ReductionTest& test);

}  // namespace tickwise::fuzz
