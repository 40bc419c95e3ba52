#include "fuzz/claims/sampler.h"

#include <algorithm>
#include <array>

#include "fuzz/mutate/mutator.h"

namespace tickwise::fuzz::claims {
namespace {

constexpr std::size_t kLargestInCorpus = 80;  // in nodes
constexpr Datum kLongestCommonDelay = 2;
// A browser has to sit out each delay in order to confirm a counterexample.
constexpr Datum kLongestDelay = 2000;

// In percent.
constexpr std::uint32_t kFreshChance = 45;
constexpr std::uint32_t kThrowChance = 12;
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
                      .top_step_logger_chance = 0,
                      .inner_step_logger_chance = 0,
                      .fatal_chance = is_about_failure ? 100U : 30U,
                      .early_fatal_chance = is_about_failure ? 100U : 30U,
                      .fewest_mutations = 1,
                      .most_mutations = 5,
                      .addition_chance = 50,
                      .added_step_logger_chance = 0,
                      .largest_part = 8,
                      .parts_may_be_fatal = true};
  // Failures that a listener survives break most rules.
  Policy failing = narrow;
  failing.favoured |= feature::Throw | feature::UncaughtException | feature::ErrorEvents;
  failing.error_listener_chance = 100;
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

// Timers meet in one list, and in one turn of the loop, only if their delays are equal.
void tie_delays(Tree& tree) {
  const auto is_delay = [](const Node& node) { return construct_of(node).sort == Sort::Delay; };
  const auto first = std::ranges::find_if(tree, is_delay);
  if (first != tree.end()) std::ranges::replace_if(tree, is_delay, Node(*first));
}

}  // namespace

Sampler::Sampler(const Condition& condition, const Profile& profile, std::uint64_t seed)
    : seed_(seed), random_(seed) {
  for (const Policy& policy : policies_for(condition.features, profile))
    generators_.emplace_back(profile, policy);
  for (const Datum time : condition.times) {
    if (time > kLongestCommonDelay && time <= kLongestDelay)
      delays_.insert(delays_.end(), {time - 1, time, time, time + 1});
  }
}

Draft Sampler::next() {
  const Generator& generator = generators_[++made_ % generators_.size()];
  const bool is_fresh = corpus_.empty() || random_.percent(kFreshChance);
  Draft draft;
  if (is_fresh) {
    draft.tree = generator.generate(seed_, made_);
  } else {
    draft = choose_parent();
    const auto change = random_.percent(kThrowChance) ? add_handled_throw : mutate;
    draft.tree = change(std::move(draft.tree), generator, random_);
  }
  redraw_delays(draft, is_fresh ? 100 : kNewDelayChance);
  if (random_.percent(kTieChance)) tie_delays(draft.tree);
  return draft;
}

// Of two at random, the one that has had less time.
const Draft& Sampler::choose_parent() {
  const auto any_entry = [this] { return &corpus_[random_.below(corpus_.size())]; };
  const auto spent = [](const CorpusEntry* one) { return one->uses * one->program->tree.size(); };
  CorpusEntry* entry = std::ranges::min({any_entry(), any_entry()}, {}, spent);
  ++entry->uses;
  return *entry->program;
}

void Sampler::redraw_delays(Draft& draft, std::uint32_t chance) {
  if (delays_.empty()) return;
  for (std::size_t at = 0; at < draft.delays.size(); ++at) {
    if (!random_.percent(chance)) continue;
    draft.delays.at(at) = random_.percent(kClaimsDelayChance)
                              ? delays_[random_.below(delays_.size())]
                              : kGeneratedDelays.at(at);
  }
}

void Sampler::add_to_corpus(Draft draft, const PremiseCoverage& coverage) {
  const std::size_t size = draft.tree.size();
  if (coverage.progress < progress_ || size > kLargestInCorpus) return;
  if (coverage.progress > progress_) {
    progress_ = coverage.progress;
    corpus_.clear();
    entry_by_feature_.clear();
  }
  const auto kept = std::make_shared<const Draft>(std::move(draft));
  for (const std::uint64_t feature : coverage.hashes) {
    const auto [entry, is_new] = entry_by_feature_.try_emplace(feature, corpus_.size());
    if (is_new) corpus_.push_back({.program = kept});
    std::shared_ptr<const Draft>& smallest = corpus_[entry->second].program;
    if (size <= smallest->tree.size()) smallest = kept;
  }
}

}  // namespace tickwise::fuzz::claims
