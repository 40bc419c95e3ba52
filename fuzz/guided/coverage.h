#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "fuzz/cli/records.h"
#include "fuzz/differential/comparison.h"
#include "fuzz/tree/printer.h"

namespace tickwise::fuzz {

// The counters that libFuzzer reads: the model's edges, and the scheduling features.
class Coverage {
 public:
  Coverage();

  // Runs the model on the ideal schedule, and notes what that reaches.
  Trial measure(const Source& source, const Profile& profile);
  // Makes the counters show what the last measurement was the first to reach, and nothing else,
  // whatever the model has done since.
  void publish() const;

  [[nodiscard]] Reach reach() const;

 private:
  void note(std::size_t counter);

  // The edges come first, and then the scheduling features.
  std::vector<std::uint8_t> ever_;
  std::vector<std::size_t> new_;
};

}  // namespace tickwise::fuzz
