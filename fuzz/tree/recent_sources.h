#pragma once

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include "fuzz/tree/printer.h"

namespace tickwise::fuzz {

// A small change to a program, or one to a part that is not printed, often gives a program that was
// just tried. It must not count twice.
class RecentSources {
 public:
  // Tells whether it is among the recent ones, as it is from now on.
  bool is_repeat(const Source& source) {
    const std::size_t hash =
        std::hash<std::string>{}(source.text) + static_cast<std::size_t>(source.goal);
    return std::exchange(hashes_[hash % kCapacity], hash) == hash;
  }

 private:
  static constexpr std::size_t kCapacity = std::size_t{1} << 16U;

  std::vector<std::size_t> hashes_ = std::vector<std::size_t>(kCapacity);
};

}  // namespace tickwise::fuzz
