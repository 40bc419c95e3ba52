#include "fuzz/claims/breeder.h"

#include <algorithm>
#include <array>
#include <bit>

#include "fuzz/mutate/mutator.h"

namespace tickwise::fuzz::claims {
namespace {

constexpr std::size_t kLargestParent = 80;  // in nodes
constexpr std::size_t kMostParents = 256;
constexpr Datum kLongestCommonDelay = 2;
// A browser has to sit out each delay in order to confirm a counterexample.
constexpr Datum kLongestDelay = 2000;
constexpr std::uint32_t kClaimsDelayChance = 75;
constexpr std::uint32_t kLeadChance = 60;
constexpr std::uint32_t kSwapChance = 50;

std::array<Policy, 3> policies_for(Features mentioned, const Profile& profile) {
  const bool is_about_failure = (mentioned & (feature::Throw | feature::Reject)) != 0;
  const Policy narrow{.favoured = mentioned,
                      .goal = profile.loads_modules ? Goal::Module : Goal::CommonJs,
                      .densities = {0, 5, 15},
                      .central_density = 35,
                      .smallest_program = 12,
                      .largest_program = 40,
                      .largest_statement = 16,
                      .top_ruler_chance = 0,
                      .inner_ruler_chance = 0,
                      .fatal_chance = is_about_failure ? 100U : 30U,
                      .early_fatal_chance = is_about_failure ? 100U : 30U};
  // Failures that a listener survives upset most rules.
  Policy failing = narrow;
  failing.favoured |= feature::Throw | feature::UncaughtException | feature::ErrorEvents;
  failing.shield_chance = 100;
  failing.other_failure_chance = 25;
  failing.smallest_program = 25;
  // So may anything that the claim's author did not think of.
  Policy wide = narrow;
  wide.densities = Policy{}.densities;
  wide.favoured_weight = 8;
  wide.largest_program = 60;
  return {narrow, failing, wide};
}

// A rule often breaks only for an odd way of meeting its premise, such as an async callback. This
// swaps parts of a program for any others, where the rest mostly add what the claim mentions.
Policy swapping(Policy wide) {
  wide.favoured_weight = 2;
  wide.shield_chance = 100;
  wide.fewest_mutations = 4;
  wide.most_mutations = 12;
  wide.addition_chance = 25;
  return wide;
}

}  // namespace

Breeder::Breeder(const Condition& condition, const Profile& profile, std::uint64_t seed)
    : mentioned_(condition.features),
      seed_(seed),
      random_(seed),
      swapper_(profile, swapping(policies_for(condition.features, profile).back())) {
  for (const Policy& policy : policies_for(condition.features, profile))
    generators_.emplace_back(profile, policy);
  for (const Datum time : condition.times) {
    if (time > kLongestCommonDelay && time <= kLongestDelay)
      delays_.insert(delays_.end(), {time - 1, time, time + 1});
  }
}

Tree Breeder::make(std::uint64_t index) {
  const Generator& generator = generators_[index % generators_.size()];
  if (!leads_.empty() && random_.percent(kLeadChance))
    return mutate(leads_[random_.below(leads_.size())], swapper_, random_);
  if (parents_.empty() || index % 2 == 0) return generator.generate(seed_, index);
  const auto any_parent = [this] { return &parents_[random_.below(parents_.size())]; };
  const auto relevance = [this](const Tree* tree) {
    return std::popcount(features_in(*tree) & mentioned_);
  };
  const Tree& parent = *std::ranges::max({any_parent(), any_parent()}, {}, relevance);
  return mutate(parent, random_.percent(kSwapChance) ? swapper_ : generator, random_);
}

LongDelays Breeder::draw_delays() {
  LongDelays drawn = kGeneratedDelays;
  if (delays_.empty()) return drawn;
  for (Datum& delay : drawn) {
    if (random_.percent(kClaimsDelayChance)) delay = delays_[random_.below(delays_.size())];
  }
  return drawn;
}

void Breeder::keep(const Tree& program) {
  if (program.size() > kLargestParent) return;
  if (parents_.size() < kMostParents) {
    parents_.push_back(program);
  } else {
    parents_[random_.below(kMostParents)] = program;
  }
}

}  // namespace tickwise::fuzz::claims
