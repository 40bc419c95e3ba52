// Every way that a program can run, where list_orders gives only every output.
#pragma once

#include <vector>

#include "model/explore/timeline.h"
#include "model/model.h"

namespace tickwise {

struct TraceListing {
  // For each distinct trace, the schedule with the least stall that brings it about; least first.
  std::vector<Timing> timings;
  bool is_complete = false;
};

// With a `target`, only the traces that print it. `ideal` is the program's run on the ideal
// schedule.
TraceListing list_traces(const Program& program, const Profile& profile, const Limits& limits,
                         const Run& ideal, const Output* target = nullptr);

}  // namespace tickwise
