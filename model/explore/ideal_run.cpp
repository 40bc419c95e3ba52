#include "model/explore/ideal_run.h"

#include "model/base/native_stack.h"
#include "model/explore/machine.h"
#include "model/explore/scheduled_clock.h"

namespace tickwise::explore {

Run run_on(Clock& clock, const Program& program, const HostFactory& host, const Limits& limits,
           bool tracing, LateJobs late) {
  if (const std::optional<Problem>& problem = program.problem()) return {.problem = *problem};
  return with_enough_stack([&] {
    Machine machine(program, host, limits, clock, tracing);
    make_jobs_late(machine.agent(), late);
    std::uint64_t loop_steps = 0;
    while (machine.step()) ++loop_steps;
    Run result = machine.take_run();
    result.loop_steps = loop_steps;
    result.elapsed_ms = clock.present().offset;
    return result;
  });
}

IdealRun run_ideally(const Program& program, const HostFactory& host, const Limits& limits) {
  const Schedule schedule;
  ScheduledClock clock(schedule);
  return {.run = run_on(clock, program, host, limits, false), .clock_reads = clock.reads()};
}

}  // namespace tickwise::explore
