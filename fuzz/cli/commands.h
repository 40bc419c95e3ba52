#pragma once

#include "fuzz/cli/arguments.h"

namespace tickwise::fuzz {

// What tells the two executables apart.
struct Search {
  int (*run)(const Arguments&) = nullptr;
  void (*minimise)(const Arguments&) = nullptr;  // only a guided search keeps inputs
};

// Carries out a command line, and gives the exit status.
int execute(int count, const char* const* words, const Search& search);

}  // namespace tickwise::fuzz
