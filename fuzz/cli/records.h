// The JSON lines on standard output. See docs/fuzzer-records.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "fuzz/differential/step.h"

namespace tickwise::fuzz {

// How much of the model a guided search has reached.
struct Reach {
  std::size_t edges = 0;
  std::size_t edges_total = 0;
  std::size_t scheduling = 0;

  bool operator==(const Reach&) const = default;
};

struct Progress {
  double seconds = 0;
  std::uint64_t next = 0;
  std::string_view stopped;    // why; empty while it runs
  std::optional<Reach> reach;  // absent when unguided
};

void write_start(const Comparer& comparer, const Step& step, std::uint64_t seed, bool guided);
// A summary, if it has stopped.
void write_progress(const Step& step, const Progress& progress);
// `type` is "finding", "fix", or "variant" with its `base`.
void write_finding(std::string_view type, const Finding& finding, const Profile& profile,
                   const Finding* base = nullptr);
void write_minimised(std::size_t before, std::size_t after, const Reach& reach);
void write_error(std::string_view message);
void write_program(std::uint64_t index, const Source& source);

// `{id, accepted, programs}`, where each program has the fields of a finding's record. Throws.
KnownFinding read_known_finding(const std::string& text);

}  // namespace tickwise::fuzz
