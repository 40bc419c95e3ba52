#pragma once

#include <cstddef>
#include <cstdint>

namespace tickwise {

// Past one of these the answer is `limit`, and its message names the field.
struct Limits {
  std::size_t source_bytes = std::size_t{16} << 20U;
  std::uint32_t nesting = 1000;       // of expressions, statements and patterns in the source
  std::uint64_t steps = 250'000'000;  // calls, loop iterations and jobs in one run
  std::size_t heap_bytes = std::size_t{1} << 30U;
  std::size_t output_bytes = std::size_t{16} << 20U;
  std::uint64_t paths = 200'000;  // partial runs in one search
  // That a search relates at one time, such as those of waiting timers. Its memory is their square.
  std::uint32_t clock_reads = 600;
};

}  // namespace tickwise
