// What a search does is counted in about a nanosecond's worth, so that Limits::paths bounds time.
#pragma once

#include <cstdint>

namespace tickwise::explore {

inline constexpr std::uint64_t kWorkOfAStep = 12;
inline constexpr std::uint64_t kWorkOfAField = 4;
inline constexpr std::uint64_t kBytesCopiedPerWork = 8;

constexpr double paths_worth(std::uint64_t work) { return static_cast<double>(work) / 10'000; }

}  // namespace tickwise::explore
