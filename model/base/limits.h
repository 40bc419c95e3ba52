#pragma once

#include <cstddef>
#include <cstdint>

namespace tickwise {

// What the model does to be quick. Each must give the answer that comes without it.
struct Shortcuts {
  bool one_order_proof = true;  // a second run shows that a search would find nothing more
  bool state_merging = true;    // paths that reach an equal state are explored once
  bool busy_waits = true;       // a loop that only waits for a clock is one question
  bool counted_loops = true;    // a loop that only counts starts at its end
  bool stall_horizon = true;    // a chain of waits cannot drift by more than the jitter
  bool spent_reads = true;      // a loop that watches a clock keeps only its last reads
  bool any_order_proof = true;  // the output is the same whichever callback runs next
  // These three serve that proof.
  bool independence = true;  // callbacks that change nothing shared run in one order
  bool symmetry = true;      // callbacks that are alike stand for each other
  bool dead_data = true;     // a state forgets the variables that will not be read

  static constexpr Shortcuts none() {
    return {false, false, false, false, false, false, false, false, false, false};
  }
};

// Past one of these the answer is `limit`, and its problem names the field.
struct Limits {
  std::size_t source_bytes = std::size_t{16} << 20U;
  std::uint32_t nesting = 1000;       // of expressions, statements and patterns in the source
  std::uint64_t steps = 250'000'000;  // calls, loop iterations and jobs in one run
  std::size_t heap_bytes = std::size_t{1} << 30U;
  std::size_t output_bytes = std::size_t{16} << 20U;
  std::uint64_t paths = 200'000;  // partial runs in one search
  // That a search relates at one time, such as those of waiting timers. Its memory is their square.
  std::uint32_t clock_reads = 600;

  Shortcuts shortcuts;
};

}  // namespace tickwise
