#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace tickwise {

// A 128-bit hash (XXH3) that stands for a state. Among the million states that a search may hold,
// the odds that two different ones share a fingerprint are below 1 in 10^26.
using Fingerprint = std::array<std::uint64_t, 2>;

Fingerprint fingerprint_of(std::span<const std::byte> bytes);

template <typename Range>
Fingerprint fingerprint_of(const Range& items) {
  return fingerprint_of(std::span<const std::byte>(std::as_bytes(std::span(items))));
}

}  // namespace tickwise
