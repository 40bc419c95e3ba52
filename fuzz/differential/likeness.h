#pragma once

#include <span>

#include "fuzz/differential/finding.h"

namespace tickwise::fuzz {

// What counts as the same difference, in another run of its program or in an edited one.
class Likeness {
 public:
  // For the program itself. It refers to `difference`.
  explicit Likeness(const Difference& difference);
  // For an edited program with these features.
  Likeness(const Difference& difference, Features edited, std::span<const Finding> known);

  // False if the prediction alone rules it out, so that the trial need not run.
  [[nodiscard]] bool could_show_in(const Trial& trial) const;
  [[nodiscard]] bool shows_in(const Comparison& comparison) const;

 private:
  const Comparison* earlier_;
  Symptom gravest_;
  bool needs_same_outputs_ = false;
  bool is_ruled_out_ = false;
};

}  // namespace tickwise::fuzz
