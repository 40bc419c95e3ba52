#pragma once

#include <array>
#include <cstdint>

#include "fuzz/tree/printer.h"

namespace tickwise::fuzz::claims {

// The two longest delays that the generator writes, or what stands in for them.
using LongDelays = std::array<std::int64_t, 2>;
inline constexpr LongDelays kGeneratedDelays{5, 10};

// A program before it is printed.
struct Draft {
  Tree tree;
  // The generator's delays are short, and a claim may speak of others.
  LongDelays delays = kGeneratedDelays;

  [[nodiscard]] Source print() const;
};

Source with_delays(Source source, const LongDelays& delays);

}  // namespace tickwise::fuzz::claims
