#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "fuzz/differential/check.h"
#include "fuzz/differential/comparison.h"
#include "fuzz/reduce/reducer.h"
#include "model/report/divergence.h"

namespace tickwise::fuzz {

// A generated program on which the runtime and the model part.
struct Difference {
  TestProgram program;
  Check check = Check::Ideal;
  Comparison comparison;
  std::uint64_t index = 0;  // of the program that it came from
};

// How a run first goes wrong, whatever its labels. A reduction keeps this.
struct Failure {
  Symptom symptom = Symptom::Order;  // never Lines, which says what follows the first divergence
  report::Divergence::Kind divergence = report::Divergence::Kind::None;  // with Order alone

  static Failure of(const Comparison& comparison);
  [[nodiscard]] bool is_of_output() const { return symptom < Symptom::Crash; }

  auto operator<=>(const Failure&) const = default;
};

// What differences are grouped by: how a reduced program goes wrong, and what it cannot do without.
struct Cause {
  Failure failure;
  Features features = 0;
  // The kinds of callback that change places, or the values or exit codes that differ.
  std::string detail;
  // The name of a known deviation or of a version switch, which is then all of the cause.
  std::string_view name;
  enum class Needs : std::uint8_t {
    Nothing,
    WarmProcess,  // other programs before it in the same process
    Luck,         // it has not been brought about again, or only in the worker
  };
  Needs needs = Needs::Nothing;

  static Cause of(const Difference& difference, const Profile& profile, bool fully_reduced = true);

  // Such as "order: microtask, tick".
  [[nodiscard]] std::string text() const;
  // Twelve digits. With `is_exact` they cover the detail too.
  [[nodiscard]] std::string id(bool is_exact = false) const;
  // The id that releases up to 0.3.0 gave it.
  [[nodiscard]] std::string early_id() const;

  auto operator<=>(const Cause&) const = default;
};

// A program that runs so many times in a row.
struct Repetition {
  oracle::Job job;
  std::size_t times = 1;
};

struct Finding {
  Cause cause;
  Difference difference;
  bool fully_reduced = false;
  std::string original_source;
  std::string explanation;          // where the cause is known exactly
  std::vector<Repetition> warm_up;  // what the process must have run before
  // With Needs::Luck: the worker's own doing, or as old as the last good build. It never fails.
  bool is_harmless = false;

  std::string id;  // the book gives these
  bool is_accepted = false;
  bool keeps_coming = false;
  std::uint64_t hits = 1;
  std::vector<Features> other_features;  // of its variants that do not need all of its own

  [[nodiscard]] bool is_flaky() const { return cause.needs == Cause::Needs::Luck; }
  [[nodiscard]] bool fails_the_run() const { return !is_accepted && (!is_flaky() || keeps_coming); }
};

// A finding from before this run, with each program that has shown it and what that printed. One
// from an early release may have none.
struct KnownFinding {
  std::string id;
  bool is_accepted = false;  // otherwise it only keeps its id
  std::vector<Difference> programs;
};

}  // namespace tickwise::fuzz
