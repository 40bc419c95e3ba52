#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/cli/session.h"
#include "fuzz/guided/coverage.h"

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

  Session& session() { return session_; }

 private:
  std::optional<Tree> read(std::string_view input) const;
  std::string_view propose(const auto& derive, std::optional<Tree> parent);
  bool is_recent(const Source& source);

  const Arguments* arguments_;
  Coverage coverage_;
  Session session_;
  std::vector<std::size_t> recent_;  // hashes of sources

  // The last proposal, which is the next input and often the parent of the one after.
  Tree proposed_;
  std::string proposed_input_;
  std::uint64_t proposed_index_ = 0;
};

}  // namespace tickwise::fuzz
