#include "model/base/native_stack.h"
#include "model/explore/ideal_run.h"
#include "model/explore/machine.h"
#include "model/explore/scheduled_clock.h"
#include "model/model.h"
#include "model/trace/text_matching.h"

namespace tickwise {
namespace {

Run run_on(Clock& clock, const Program& program, const Profile& profile, const Limits& limits,
           bool tracing) {
  if (const std::optional<Problem>& problem = program.problem()) return {.problem = *problem};
  return with_enough_stack([&] {
    Machine machine(program, profile, limits, clock, tracing);
    std::uint64_t loop_steps = 0;
    while (machine.step()) ++loop_steps;
    Run result = machine.take_run();
    result.loop_steps = loop_steps;
    result.elapsed_ms = clock.present().offset;
    return result;
  });
}

}  // namespace

Run run(const Program& program, const Profile& profile, const RunOptions& options) {
  ScheduledClock clock(options.schedule);
  return run_on(clock, program, profile, options.limits, options.trace);
}

IdealRun run_ideally(const Program& program, const Profile& profile, const Limits& limits) {
  const Schedule schedule;
  ScheduledClock clock(schedule);
  return {.run = run_on(clock, program, profile, limits, false), .clock_reads = clock.reads()};
}

bool Run::matches(const Output& observed, std::optional<std::string_view> standard_error) const {
  if (standard_error && !matches_errors(errors, *standard_error)) return false;
  if (variable_spans.empty()) return observed == output;
  return observed.exit_code == output.exit_code &&
         compare_text(output.text, variable_spans, observed.text).is_whole;
}

std::string Run::own_errors() const {
  std::string text;
  for (const ErrorText& error : errors) text += error.is_report ? "" : error.text;
  return text;
}

OrderIdentity identity_of(const Run& run) {
  return {.output = without_examples(run.output.text, run.variable_spans),
          .errors = without_examples(run.errors),
          .exit_code = run.output.exit_code,
          .status = run.problem.status};
}

}  // namespace tickwise
