#pragma once

#include "fuzz/cli/arguments.h"

namespace tickwise::fuzz {

// `run --exhaustive`: the job's share of all small programs, each in every order that it permits.
int run_exhaustively(const Arguments& arguments);

}  // namespace tickwise::fuzz
