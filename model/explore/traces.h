// Every way that a program can run, where list_orders gives only every output.
#pragma once

#include <cstdint>
#include <vector>

#include "model/explore/timeline.h"
#include "model/host/host.h"
#include "model/trace/run.h"

namespace tickwise::explore {

struct TraceListing {
  // For each distinct trace, the schedule with the least stall that brings it about; least first.
  std::vector<Timing> timings;
  bool is_complete = false;
  std::uint64_t paths = 0;  // what it took of Limits::paths
};

struct TraceOptions {
  const Output* target = nullptr;  // if given, only the traces that print it
  bool tells_turns_apart = true;   // otherwise it is one trace however often the loop went round
};

// `ideal` is the program's run on the ideal schedule.
TraceListing list_traces(const Program& program, const HostFactory& host, const Limits& limits,
                         const Run& ideal, TraceOptions options = {});

}  // namespace tickwise::explore
