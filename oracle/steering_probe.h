#pragma once

#include <array>
#include <span>
#include <string>

#include "oracle/oracle.h"

namespace tickwise::oracle {

// Shows whether the clock library steers a program of each goal. It asks nothing of the order of
// callbacks, so that a runtime with a fault in its timers or promises passes.
class SteeringProbe {
 public:
  // A preloaded file may replace the program's clocks, and `reads_clocks` is then false.
  SteeringProbe(bool has_virtual_clock, bool reads_clocks);

  [[nodiscard]] std::array<const Job*, 2> jobs() const { return {&script_, &module_}; }
  // The first thing that did not work, from an observation of each job. Empty if all did.
  [[nodiscard]] std::string fault_in(std::span<const Observation> observations) const;

 private:
  bool has_virtual_clock_;
  bool reads_clocks_;
  Job script_;
  Job module_;
};

}  // namespace tickwise::oracle
