// Whether a run does what the program says, if the number of jobs that a step takes may differ.
#pragma once

#include <cstdint>

#include "model/model.h"

namespace tickwise::report {

enum class Effects : std::uint8_t {
  Same,     // jobs that run late account for all that differs
  Changed,  // a line is wrong, lost, repeated or out of order, whichever job is late
  Unknown,  // what differs hangs on a race between chains, or the program has too many jobs
};

// Runs the ideal schedule once for each job, with that job as late as it can be. Two lines are of
// one chain if none of those runs swaps them.
Effects compare_effects(const Program& program, const Profile& profile, const Output& observed,
                        const Limits& limits);

}  // namespace tickwise::report
