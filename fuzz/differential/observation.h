// For a program that the model cannot run: holding a runtime against a reference, by observation.
#pragma once

#include "fuzz/differential/comparison.h"

namespace tickwise::fuzz {

// Runs the job again and again on both, in fresh processes on the real clock. They agree if the
// reference prints all that the runtime does, and differ only if each prints one thing every time.
// `expected` is then what the reference prints.
Comparison compare_by_observation(oracle::Oracle& tested, oracle::Oracle& reference,
                                  oracle::Job job);

}  // namespace tickwise::fuzz
