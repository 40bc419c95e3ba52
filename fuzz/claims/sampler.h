#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "fuzz/claims/condition.h"
#include "fuzz/claims/coverage.h"
#include "fuzz/claims/draft.h"
#include "fuzz/generate/generator.h"

namespace tickwise::fuzz::claims {

// Programs that lean toward a claim: fresh ones, and mutants of those that came near breaking it.
class Sampler {
 public:
  Sampler(const Condition& condition, const Profile& profile, std::uint64_t seed);

  Draft next();
  // Keeps the program for each coverage feature that no smaller one has. A change to a small
  // program is likelier to touch what the claim is about, and is quicker to try.
  void add_to_corpus(Draft draft, const PremiseCoverage& coverage);

 private:
  // The smallest program with one coverage feature.
  struct CorpusEntry {
    std::shared_ptr<const Draft> program;
    std::uint64_t uses = 1;
  };

  const Draft& choose_parent();
  void redraw_delays(Draft& draft, std::uint32_t chance);

  std::uint64_t seed_;
  std::uint64_t made_ = 0;
  Random random_;
  std::vector<Generator> generators_;
  std::size_t progress_ = 0;  // toward the premise, of all the corpus
  std::vector<CorpusEntry> corpus_;
  std::unordered_map<std::uint64_t, std::size_t> entry_by_feature_;
  std::vector<Datum> delays_;
};

}  // namespace tickwise::fuzz::claims
