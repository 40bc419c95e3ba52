#pragma once

#include <string>

#include "oracle/oracle.h"
#include "oracle/process.h"

// How a run ended, in the same words for a worker and a fresh process.
namespace tickwise::oracle {

void record_exit(Observation& observation, ExitStatus status);
void record_timeout(Observation& observation, const RuntimeOptions& options);
void record_stuck(Observation& observation);
void record_flood(Observation& observation, const RuntimeOptions& options);

// One line on why a process that should have worked did not.
std::string describe_failure(const Observation& observation);

}  // namespace tickwise::oracle
