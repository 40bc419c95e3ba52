#pragma once

#include <string>
#include <string_view>

namespace tickwise::fuzz {

// A valid program in one spelling: no comments, no trailing commas, a space only between two words,
// parentheses around an arrow's parameter, and double quotes. Strings keep only their letters,
// digits and spaces. It is empty for a program with a regular expression.
std::string compacted(std::string_view source);

}  // namespace tickwise::fuzz
