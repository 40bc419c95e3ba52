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

struct TestProgram {
  explicit TestProgram(Tree of) : tree(std::move(of)), source(print(tree)) {}
  // One that was not generated, and so cannot be edited.
  explicit TestProgram(Source written) : source(std::move(written)) {}

  Tree tree;
  Source source;
};

// Fewer and plainer features count first, so that programs with one cause come out alike; then
// fewer lines and less text.
bool is_simpler(const TestProgram& a, const TestProgram& b);

struct ReductionTest {
  // A quick refusal, before `find` is asked.
  std::function<bool(const TestProgram&)> admits = [](const TestProgram&) { return true; };
  // Finds the first candidate that is still of interest, which the reducer then adopts.
  std::function<std::optional<std::size_t>(std::span<const TestProgram>)> find;
  std::size_t candidates_at_once = 1;
  std::function<bool()> should_stop = [] { return false; };
  // On the real clock, timers and immediates as step loggers would only add races. Where the
  // difference is itself a race, so would any code that takes time.
  enum class StepLoggers : std::uint8_t { None, OfJobs, OfJobsAndTasks };
  StepLoggers step_loggers = StepLoggers::OfJobsAndTasks;
};

// Simplifies until no edit passes the test. Returns false if it was stopped before that.
bool reduce(TestProgram& program, const ReductionTest& test);

}  // namespace tickwise::fuzz
