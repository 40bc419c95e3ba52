// Learns which features a transform refuses, so that no more time goes to them.
#pragma once

#include <array>
#include <cstdint>

#include "fuzz/differential/comparison.h"
#include "fuzz/reduce/reducer.h"

namespace tickwise::fuzz {

class Refusals {
 public:
  void count_accepted(Features features);
  // The feature that is most often refused is to blame if the transform takes the program without
  // it.
  void count_refused(const TestProgram& program, Comparer& comparer);

  [[nodiscard]] Features features() const { return refused_; }

 private:
  struct Count {
    std::uint64_t accepted = 0;
    std::uint64_t refused = 0;
  };

  std::array<Count, feature::kCount> counts_{};
  Features refused_ = 0;
};

}  // namespace tickwise::fuzz
