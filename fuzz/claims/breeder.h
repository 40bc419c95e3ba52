#pragma once

#include <cstdint>
#include <vector>

#include "fuzz/claims/condition.h"
#include "fuzz/claims/rewording.h"
#include "fuzz/generate/generator.h"

namespace tickwise::fuzz::claims {

// Programs that lean toward a claim. Once its premise has occurred, every other one is a variation
// on a program in which it did.
class Breeder {
 public:
  Breeder(const Condition& condition, const Profile& profile, std::uint64_t seed);

  Tree make(std::uint64_t index);
  // The generator's delays are short, and a claim may speak of others.
  LongDelays draw_delays();
  // The premise occurred in it.
  void keep(const Tree& program);
  // It breaks the claim, but is too long or does not show it.
  void follow(const Tree& program) { leads_.push_back(program); }

 private:
  Features mentioned_;
  std::uint64_t seed_;
  Random random_;
  std::vector<Generator> generators_;
  Generator swapper_;
  std::vector<Tree> parents_;
  std::vector<Tree> leads_;
  std::vector<Datum> delays_;
};

}  // namespace tickwise::fuzz::claims
