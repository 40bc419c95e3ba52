#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "fuzz/cli/job.h"
#include "fuzz/guided/coverage.h"
#include "fuzz/guided/seeds.h"
#include "fuzz/tree/recent_sources.h"

namespace tickwise::fuzz {

// What libFuzzer's three callbacks do. An input is a serialised tree.
class GuidedSearch {
 public:
  explicit GuidedSearch(const Arguments& arguments);

  // Measures the input and hands it to the runtime. Tells whether it may be kept.
  bool try_input(std::string_view input);
  // The result lasts until the next of these calls.
  std::string_view mutated(std::string_view input);
  std::string_view crossed(std::string_view input, std::string_view donor);

  Job& job() { return job_; }

 private:
  std::optional<Tree> read(std::string_view input);
  std::string_view propose(const auto& derive, std::string_view parent_input);

  const Arguments* arguments_;
  Coverage coverage_;
  Job job_;
  Seeds seeds_;
  std::uint64_t proposals_ = 0;
  std::unordered_map<std::size_t, std::optional<Tree>> kept_;  // by the hash of the input
  RecentSources recent_;

  // The last proposal, which is the next input and often the parent of the one after.
  Tree proposed_;
  std::string proposed_input_;
  std::uint64_t proposed_index_ = 0;
};

}  // namespace tickwise::fuzz
