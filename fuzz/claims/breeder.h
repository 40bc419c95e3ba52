#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include "fuzz/claims/condition.h"
#include "fuzz/claims/rewording.h"
#include "fuzz/claims/situations.h"
#include "fuzz/generate/generator.h"

namespace tickwise::fuzz::claims {

// Programs that lean toward a claim: fresh ones, and variations on those that came near breaking
// it.
class Breeder {
 public:
  Breeder(const Condition& condition, const Profile& profile, std::uint64_t seed);

  Draft make();
  // Keeps the program for each situation in which it is the smallest so far. A change to a small
  // program is likelier to touch what the claim is about, and is quicker to try.
  void offer(Draft draft, const Situations& situations);
  // It breaks the claim and has nothing to spare, but is too long or does not show it.
  void follow(Draft lead) { leads_.push_back(std::move(lead)); }

 private:
  // The place of one situation.
  struct Niche {
    std::shared_ptr<const Draft> holder;
    std::uint64_t uses = 1;
  };

  Draft damaged_lead();
  const Draft& choose_holder();
  void redraw_delays(Draft& draft, std::uint32_t chance);

  std::uint64_t seed_;
  std::uint64_t made_ = 0;
  Random random_;
  std::vector<Generator> generators_;
  Generator swapper_;
  std::size_t progress_ = 0;  // toward the premise, of every niche
  std::vector<Niche> niches_;
  std::unordered_map<std::uint64_t, std::size_t> niche_by_situation_;
  std::vector<Draft> leads_;
  std::vector<Datum> delays_;
};

}  // namespace tickwise::fuzz::claims
