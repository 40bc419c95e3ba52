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
  // Makes the counters show the last measurement alone, whatever the model has done since.
  void publish() const;

  [[nodiscard]] Reach reach() const;

 private:
  // Each holds the edges, and then the scheduling features.
  std::vector<std::uint8_t> last_;
  std::vector<std::uint8_t> ever_;
};

}  // namespace tickwise::fuzz
