#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "fuzz/cli/arguments.h"
#include "fuzz/tree/tree.h"

namespace tickwise::fuzz {

// This job's share of the programs in the folders of cases, in an order that the seed decides.
class Seeds {
 public:
  explicit Seeds(const Arguments& arguments);

  // As much of the next as a tree can express, until none is left.
  std::optional<Tree> take();

 private:
  std::vector<std::filesystem::path> files_;
};

}  // namespace tickwise::fuzz
