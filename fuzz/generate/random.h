#pragma once

#include <cstdint>

namespace tickwise::fuzz {

// SplitMix64. The standard library's distributions differ between platforms, and this does not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  // One of many unrelated sequences of a seed.
  Random(std::uint64_t seed, std::uint64_t stream)
      : state_(Random(Random(seed).next() + stream).next()) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }

  // `bound` is less than 2^32.
  std::uint32_t below(std::uint64_t bound) {
    return static_cast<std::uint32_t>(((next() >> 32U) * bound) >> 32U);
  }
  std::uint32_t between(std::uint32_t least, std::uint32_t most) {
    return least + below(most - least + 1);
  }
  bool percent(std::uint32_t chance) { return below(100) < chance; }

 private:
  std::uint64_t state_;
};

}  // namespace tickwise::fuzz
