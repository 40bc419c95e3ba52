#include "fuzz/claims/breeder.h"

#include <algorithm>
#include <array>

#include "fuzz/mutate/mutator.h"
#include "fuzz/reduce/edits.h"

namespace tickwise::fuzz::claims {
namespace {

constexpr std::size_t kLargestHolder = 80;  // in nodes
constexpr Datum kLongestCommonDelay = 2;
// A browser has to sit out each delay in order to confirm a counterexample.
constexpr Datum kLongestDelay = 2000;

// In percent.
constexpr std::uint32_t kLeadChance = 30;
constexpr std::uint32_t kFreshChance = 45;
constexpr std::uint32_t kSwapChance = 50;
constexpr std::uint32_t kUpsetChance = 12;
constexpr std::uint32_t kTieChance = 25;
constexpr std::uint32_t kNewDelayChance = 25;
constexpr std::uint32_t kClaimsDelayChance = 75;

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
                      .early_fatal_chance = is_about_failure ? 100U : 30U,
                      .fewest_mutations = 1,
                      .most_mutations = 5,
                      .addition_chance = 50,
                      .added_ruler_chance = 0,
                      .largest_part = 8,
                      .parts_may_be_fatal = true};
  // Failures that a listener survives upset most rules.
  Policy failing = narrow;
  failing.favoured |= feature::Throw | feature::UncaughtException | feature::ErrorEvents;
  failing.shield_chance = 100;
  failing.fatal_chance = failing.early_fatal_chance = 100;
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
// swaps parts of a program for any others, the rare as readily as the common.
Policy swapping(Policy wide) {
  wide.densities = {100, 100, 100};
  wide.frequency_weights = {1, 1, 1};
  wide.heaviest_feature = wide.featureless_weight = wide.central_weight = 1;
  wide.favoured_weight = 3;
  wide.addition_chance = 15;
  wide.rivals_for_depth = 1;
  return wide;
}

// Timers meet in one list, and in one turn of the loop, only if their delays are equal.
void tie_delays(Tree& tree) {
  const auto is_delay = [](const Node& node) { return construct_of(node).sort == Sort::Delay; };
  const auto first = std::ranges::find_if(tree, is_delay);
  if (first != tree.end()) std::ranges::replace_if(tree, is_delay, Node(*first));
}

}  // namespace

Breeder::Breeder(const Condition& condition, const Profile& profile, std::uint64_t seed)
    : seed_(seed),
      random_(seed),
      swapper_(profile, swapping(policies_for(condition.features, profile).back())) {
  for (const Policy& policy : policies_for(condition.features, profile))
    generators_.emplace_back(profile, policy);
  for (const Datum time : condition.times) {
    if (time > kLongestCommonDelay && time <= kLongestDelay)
      delays_.insert(delays_.end(), {time - 1, time, time, time + 1});
  }
}

Draft Breeder::make() {
  const Generator& generator = generators_[++made_ % generators_.size()];
  const bool follows_lead = !leads_.empty() && random_.percent(kLeadChance);
  const bool is_fresh = !follows_lead && (niches_.empty() || random_.percent(kFreshChance));
  Draft draft;
  if (is_fresh) {
    draft.tree = generator.generate(seed_, made_);
  } else {
    draft = follows_lead ? damaged_lead() : choose_holder();
    const Generator& changer = random_.percent(kSwapChance) ? swapper_ : generator;
    const auto change = random_.percent(kUpsetChance) ? upset : mutate;
    draft.tree = change(std::move(draft.tree), changer, random_);
  }
  redraw_delays(draft, is_fresh ? 100 : kNewDelayChance);
  if (random_.percent(kTieChance)) tie_delays(draft.tree);
  return draft;
}

// A variation that had all of a lead's parts would only be reduced to the lead again.
Draft Breeder::damaged_lead() {
  const Draft& lead = leads_[random_.below(leads_.size())];
  std::vector<Tree> rests;
  for (std::size_t at = 0; at < lead.tree.size(); ++at) {
    const Construct& construct = construct_of(lead.tree[at]);
    if (construct.sort != Sort::Statement || construct.has(trait::Logs)) continue;
    erase_node(lead.tree, at, rests);
    hoist_from_node(lead.tree, at, rests);
  }
  if (rests.empty()) return lead;
  return {.tree = std::move(rests[random_.below(rests.size())]), .delays = lead.delays};
}

const Draft& Breeder::choose_holder() {
  const auto any_niche = [this] { return &niches_[random_.below(niches_.size())]; };
  const auto spent = [](const Niche* niche) { return niche->uses * niche->holder->tree.size(); };
  Niche* niche = std::ranges::min({any_niche(), any_niche()}, {}, spent);
  ++niche->uses;
  return *niche->holder;
}

void Breeder::redraw_delays(Draft& draft, std::uint32_t chance) {
  if (delays_.empty()) return;
  for (std::size_t at = 0; at < draft.delays.size(); ++at) {
    if (!random_.percent(chance)) continue;
    draft.delays.at(at) = random_.percent(kClaimsDelayChance)
                              ? delays_[random_.below(delays_.size())]
                              : kGeneratedDelays.at(at);
  }
}

void Breeder::offer(Draft draft, const Situations& situations) {
  const std::size_t size = draft.tree.size();
  if (situations.progress < progress_ || size > kLargestHolder) return;
  if (situations.progress > progress_) {
    progress_ = situations.progress;
    niches_.clear();
    niche_by_situation_.clear();
  }
  const auto kept = std::make_shared<const Draft>(std::move(draft));
  for (const std::uint64_t situation : situations.hashes) {
    const auto [entry, is_new] = niche_by_situation_.try_emplace(situation, niches_.size());
    if (is_new) niches_.push_back({.holder = kept});
    std::shared_ptr<const Draft>& holder = niches_[entry->second].holder;
    if (size <= holder->tree.size()) holder = kept;
  }
}

}  // namespace tickwise::fuzz::claims
