#include "oracle/steering_probe.h"

#include <fmt/format.h>

#include <string_view>

#include "oracle/endings.h"

namespace tickwise::oracle {
namespace {

// Each clock is read twice, with a stall of a minute before the second read.
constexpr std::string_view kClockReads = R"(
const clocks = [() => Date.now(), () => performance.now(), () => process.hrtime()[0] * 1000];
console.log(clocks.map((now) => -now() + now() >= 59000).join());)";
constexpr Nanoseconds kMinute = 60'000 * kMillisecond;

// The virtual clock stands still while code runs, and then moves by a timer's delay at once.
constexpr std::string_view kTimerJump = R"(
const start = [Date.now(), performance.now()];
for (let i = 0; i < 1e5; i++);
const stood = performance.now() === start[1];
setTimeout(() => {
  const late = [Date.now() - start[0], performance.now() - start[1]];
  console.log([stood, ...late.map((length) => length > 900 && length < 1100)].join());
}, 1000);)";

Job job_of(Goal goal, bool has_virtual_clock, bool reads_clocks) {
  if (has_virtual_clock) return {.source = std::string(kTimerJump), .goal = goal};
  const char* import = goal == Goal::Module ? "import fs from 'fs';" : "const fs = require('fs');";
  Job job{.source = fmt::format("{} fs.fstat(1, () => {{}});", import), .goal = goal};
  if (reads_clocks) {
    job.source += kClockReads;
    job.schedule = Schedule{.stalls = {{1, kMinute}, {3, kMinute}, {5, kMinute}}};
  }
  return job;
}

std::string fault_of(const Observation& seen, bool has_virtual_clock, bool reads_clocks) {
  const bool sees_pool = has_virtual_clock || seen.counts.jobs > 0;
  if (seen.counts.reads > 0 && seen.counts.polls > 0 && sees_pool) {
    const bool was_stalled = seen.output.text == "true,true,true\n";
    return !reads_clocks || was_stalled ? "" : "the program's clocks do not follow the schedule";
  }
  if (seen.ending != Ending::Exited || seen.output.exit_code != 0) return describe_failure(seen);
  if (seen.counts == Counts{}) return "the clock library does not see the program start";
  if (!sees_pool) return "the clock library does not see the thread pool";
  return "the clock library does not see the event loop";
}

}  // namespace

SteeringProbe::SteeringProbe(bool has_virtual_clock, bool reads_clocks)
    : has_virtual_clock_(has_virtual_clock),
      reads_clocks_(reads_clocks),
      script_(job_of(Goal::CommonJs, has_virtual_clock, reads_clocks)),
      module_(job_of(Goal::Module, has_virtual_clock, reads_clocks)) {}

std::string SteeringProbe::fault_in(std::span<const Observation> observations) const {
  for (std::size_t i = 0; i < observations.size(); ++i) {
    const std::string fault = fault_of(observations[i], has_virtual_clock_, reads_clocks_);
    if (fault.empty()) continue;
    const bool is_module = jobs().at(i)->goal == Goal::Module;
    return fmt::format("in {}, {}", is_module ? "an ES module" : "a CommonJS program", fault);
  }
  return "";
}

}  // namespace tickwise::oracle
