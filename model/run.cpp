#include "model/explore/line_matching.h"
#include "model/explore/machine.h"
#include "model/explore/scheduled_clock.h"
#include "model/model.h"

namespace tickwise {

Run run(const Program& program, const Profile& profile, const RunOptions& options) {
  if (const std::optional<Problem>& problem = program.problem()) return {.problem = *problem};
  ScheduledClock clock(options.schedule);
  Machine machine(program, profile, options.limits, clock, options.trace);
  while (machine.step()) {
  }
  return machine.take_run();
}

bool Run::matches(const Output& observed) const {
  if (variable_lines.empty()) return observed == output;
  return observed.exit_code == output.exit_code &&
         without_variable_numbers(observed.text, variable_lines) ==
             without_variable_numbers(output.text, variable_lines);
}

}  // namespace tickwise
