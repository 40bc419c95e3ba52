#pragma once

#include <cstdint>

#include "model/model.h"

namespace tickwise {

// A program's run on the ideal schedule, with which each listing and judgement begins. It has no
// trace, which for a run that meets a limit would be huge.
struct IdealRun {
  Run run;
  std::uint32_t clock_reads = 0;
};

IdealRun run_ideally(const Program& program, const Profile& profile, const Limits& limits);

}  // namespace tickwise
