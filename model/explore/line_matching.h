#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace tickwise {

// The text with each number on the given lines, which count from 0 and ascend, replaced by '#',
// and without the frames of a stack that follow those lines.
std::string without_variable_numbers(std::string_view text,
                                     std::span<const std::uint32_t> variable_lines);

// How the model's text compares with an observed one, apart from the numbers on variable lines.
struct Agreement {
  bool is_prefix = false;
  bool is_whole = false;
  std::size_t shared_bytes = 0;
  bool is_certain = true;  // false if they part on or just after a variable line
};

Agreement compare_lines(std::string_view modelled, std::string_view observed,
                        std::span<const std::uint32_t> variable_lines);

}  // namespace tickwise
