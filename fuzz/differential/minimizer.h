// Makes a difference as small and as steady as it can be.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "fuzz/differential/reproducer.h"

namespace tickwise::fuzz {

// Each function tells whether it got to its end before it was stopped.
class Minimizer {
 public:
  // No edit may bring in one of `known`, the features of a cause, which would make anything differ.
  Minimizer(Reproducer& reproducer, Process process, std::vector<Features> known,
            std::function<bool()> should_stop)
      : reproducer_(&reproducer),
        process_(process),
        known_(std::move(known)),
        should_stop_(std::move(should_stop)) {}

  // Keeps the first divergence.
  bool minimize(Difference& difference);
  // Goes on from there, and lets the divergence change where that takes a feature out. Such a
  // feature may only have served to show the fault, as an exit does that turns late into lost.
  bool generalize(Difference& difference);

 private:
  bool reduce_program(Difference& difference, Likeness::Failures without_a_feature);
  void reduce_schedule(Difference& difference);
  void move_to_steadiest_check(Difference& difference);
  [[nodiscard]] std::optional<Likeness> likeness_for(Features before, Features edited,
                                                     Likeness::Failures without_a_feature) const;

  Reproducer* reproducer_;
  Process process_;
  std::vector<Features> known_;
  std::function<bool()> should_stop_;
};

}  // namespace tickwise::fuzz
