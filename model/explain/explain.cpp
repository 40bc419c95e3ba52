#include "model/explain/explain.h"

#include <array>

#include "model/base/native_stack.h"
#include "model/explain/narration.h"
#include "model/explain/witness.h"
#include "model/explore/machine.h"

namespace tickwise::explain {

Explanation explain(const Program& program, const Profile& profile, const Options& options) {
  if (program.problem()) return {};
  return with_enough_stack([&] {
    Explanation explanation;
    explore::ScheduledClock clock(options.schedule);
    explore::Machine machine(program, host_of(profile), options.limits, clock, false);
    Witness witness(machine.agent(), program, clock, options, explanation);
    machine.agent().recorder.attach(witness);
    while (machine.step()) {
    }
    witness.finish();
    narrate(explanation, {.profile = profile,
                          .problem = machine.problem(),
                          .exit_code = machine.exit_code(),
                          .main_file = program.position_of(0).file});
    return explanation;
  });
}

std::string line_in_words(const Position& position, std::string_view main_file) {
  const std::string line = "line " + std::to_string(position.line);
  return position.file == main_file ? line : line + " of " + position.file;
}

std::string_view name_of(Queue queue) {
  return kQueueNames.at(static_cast<std::size_t>(queue)).name;
}

std::string_view name_of(Step::Type type) {
  static constexpr auto kNames = std::to_array<std::string_view>(
      {"begin",  "call",      "resume", "return",    "unwind", "await",       "yield",
       "folded", "subscribe", "queue",  "cancel",    "print",  "print-error", "uncaught",
       "paint",  "phase",     "wait",   "busy-wait", "stall",  "end"});
  return kNames.at(static_cast<std::size_t>(type));
}

}  // namespace tickwise::explain
