#include "oracle/endings.h"

#include <fmt/format.h>

#include <cstring>
#include <sstream>

namespace tickwise::oracle {

void record_exit(Observation& observation, ExitStatus status) {
  observation.output.exit_code = status.code;
  if (status.signal == 0) return;
  constexpr int kSignalBase = 128;  // as a shell reports it
  observation.output.exit_code = kSignalBase + status.signal;
  observation.ending = Ending::Crashed;
  observation.reason =
      fmt::format("killed by signal {} ({})", status.signal, strsignal(status.signal));
}

void record_timeout(Observation& observation, const RuntimeOptions& options) {
  observation.ending = Ending::TimedOut;
  observation.reason = fmt::format("still running after {} ms", options.timeout.count());
}

void record_stuck(Observation& observation) {
  observation.ending = Ending::TimedOut;
  observation.reason = "still running with nothing left to wait for";
}

void record_flood(Observation& observation, const RuntimeOptions& options) {
  observation.ending = Ending::Flooded;
  observation.reason = fmt::format("printed more than {} bytes", options.output_limit);
}

std::string describe_failure(const Observation& observation) {
  if (observation.ending != Ending::Exited) return observation.reason;
  // A runtime's report of an error opens with its place; the line that names it says more.
  std::string telling;
  std::istringstream lines(observation.standard_error);
  for (std::string line; std::getline(lines, line);) {
    const bool names_error = !line.starts_with(' ') && line.find("rror: ") != std::string::npos;
    if (telling.empty() || names_error) telling = line;
    if (names_error) break;
  }
  return telling.empty() ? fmt::format("exit code {}", observation.output.exit_code) : telling;
}

}  // namespace tickwise::oracle
