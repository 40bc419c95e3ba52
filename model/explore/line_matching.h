#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace tickwise {

// The text with each number on the given lines, which count from 0 and ascend, replaced by '#'.
std::string without_variable_numbers(std::string_view text,
                                     std::span<const std::uint32_t> variable_lines);

}  // namespace tickwise
