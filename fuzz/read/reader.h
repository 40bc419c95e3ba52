#pragma once

#include <cstddef>
#include <string_view>

#include "fuzz/tree/tree.h"

namespace tickwise::fuzz {

// The most that is read, in bytes without comments and spacing.
inline constexpr std::size_t kLongestReadProgram = 4096;

// The inverse of `print`: the tree that comes nearest to a program that someone wrote. Labels and
// names are lost, numbers go to the nearest on offer, and a statement that no construct can express
// is left out. So is all of a program that is invalid or too long.
Tree read_program(std::string_view source);

}  // namespace tickwise::fuzz
