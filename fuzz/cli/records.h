// The JSON lines on standard output. See docs/fuzzer-records.md.
#pragma once

#include <cstdint>
#include <string_view>

#include "fuzz/differential/step.h"

namespace tickwise::fuzz {

struct Progress {
  double seconds = 0;
  std::uint64_t next = 0;
  std::string_view stopped;  // why; empty while it runs
};

void write_start(const Comparer& comparer, const Step& step, std::uint64_t seed);
// A summary, if it has stopped.
void write_progress(const Step& step, const Progress& progress);
void write_finding(const Finding& finding);
void write_error(std::string_view message);
void write_program(std::uint64_t index, const Source& source);

}  // namespace tickwise::fuzz
