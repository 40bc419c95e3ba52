#pragma once

#include <cstdint>

#include "model/async/late_job.h"
#include "model/host/host.h"
#include "model/trace/run.h"

namespace tickwise::explore {

// One whole run, with its time in the hands of that clock.
Run run_on(Clock& clock, const Program& program, const HostFactory& host, const Limits& limits,
           bool tracing, LateJobs late = {});

// A program's run on the ideal schedule, with which each listing and judgement begins. It has no
// trace, which for a run that meets a limit would be huge.
struct IdealRun {
  Run run;
  std::uint32_t clock_reads = 0;
};

IdealRun run_ideally(const Program& program, const HostFactory& host, const Limits& limits);

}  // namespace tickwise::explore
