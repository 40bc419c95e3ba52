// What people are told of problems, runs and orders, beside the lines that a program prints.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/model.h"

namespace tickwise::report {

std::string_view name_of(Status status);
// The flag that sets a field of Limits.
std::string limit_flag(std::string_view field);
// With the flag that raises the limit, if one would help.
std::string message_of(const Problem& problem);
// With its place and status too.
std::string describe(std::string_view file, const Problem& problem);

// What a reader must know of a run: why it stopped, what never ran, and what varies.
std::vector<std::string> remarks(std::string_view file, const Run& run);
// The same for all the orders, each said once, and why some may be missing.
std::vector<std::string> remarks(std::string_view file, const Listing& listing);

std::string stall_needed(std::int64_t stall_ms);
// Such as "at least 2 orders".
std::string count_of_orders(const Listing& listing);
std::string headline(const Listing& listing, const Profile& profile,
                     std::optional<std::int64_t> jitter_ms);

}  // namespace tickwise::report
