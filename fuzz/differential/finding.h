#pragma once

#include <cstdint>
#include <string>

#include "fuzz/differential/check.h"
#include "fuzz/differential/comparison.h"
#include "fuzz/reduce/reducer.h"

namespace tickwise::fuzz {

// A generated program on which the runtime and the model part.
struct Difference {
  Specimen specimen;
  Check check = Check::Ideal;
  Comparison comparison;
  std::uint64_t index = 0;  // of the program that it came from
};

// What differences are grouped by: how a reduced program goes wrong, and what it cannot do without.
struct Cause {
  Symptom symptom = Symptom::Order;
  Features features = 0;
  std::string_view deviation;  // a browser's known one, which then is all of the cause and its id
  std::string_view version_switch;  // likewise, the name of one that a Node has the other way
  bool flaky = false;               // no fresh process shows it

  // Such as "order: microtask, tick".
  [[nodiscard]] std::string text() const;
  // One fault may show as a wrong order, wrong lines or a wrong exit code, depending on what stands
  // beside it. This gives them all as the first.
  [[nodiscard]] Cause grouped() const;
  // A hash of the grouped cause's text.
  [[nodiscard]] std::string id() const;

  bool operator==(const Cause&) const = default;
};

// A fully reduced program needs all its features. In any other, those of the language are likely
// bystanders, so they count only where they are all there is, or they are failures.
Features essential_features(Features of_program, bool fully_reduced);

struct Finding {
  Cause cause;
  Difference difference;
  bool fully_reduced = false;
  std::string original_source;
  std::string explanation;  // where the cause is known exactly
  std::uint64_t hits = 1;
};

}  // namespace tickwise::fuzz
