#pragma once

#include <source_location>

namespace tickwise {

// Throws std::logic_error, which nothing in the model catches: no answer rests on a broken
// assumption, and a process that embeds the model lives to report it.
[[noreturn]] void assumption_failed(const char* condition,
                                    std::source_location where = std::source_location::current());

}  // namespace tickwise

// The specification's "Assert". It is checked in every build.
#define VERIFY(...) ((__VA_ARGS__) ? void() : ::tickwise::assumption_failed(#__VA_ARGS__))
