// Edits to a program's text that no edit to its tree can make.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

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

// Each is the text with one piece less: a guard, an option, an unused name, a statement or a pair
// of braces. The generator needs these to make every program end, but a reader does not. A result
// may behave differently, or not even parse.
std::vector<std::string> plainer_texts(const std::string& text);

// With its labels in the order a, b, c and no gaps.
std::string relabelled(std::string text);

}  // namespace tickwise::fuzz::claims
