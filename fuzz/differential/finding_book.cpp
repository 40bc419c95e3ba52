#include "fuzz/differential/finding_book.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace tickwise::fuzz {
namespace {

// A form that is this common would have been seen in the run that accepted its base.
constexpr std::uint64_t kSightingsOfOwnFault = 4;
constexpr std::uint64_t kReductionsForOneSighting = 5;
constexpr std::uint64_t kHitsThatKeepComing = 10;
constexpr std::uint64_t kProgramsForOneFlakyHit = 1000;

// One wrong result shows as any of these, depending on what looks at it.
bool is_of_content(Failure failure) {
  using enum report::Divergence::Kind;
  return failure.is_of_output() && failure.divergence != Order && failure.divergence != Repeated;
}

// Beside another feature, any member of a family may only serve to bring that one about.
constexpr std::array kFamilies{
    feature::Timeout | feature::Interval | feature::Immediate | feature::PromiseTimers,
    feature::ReadFile | feature::FileCalls | feature::Crypto,
    feature::DateWait | feature::PerformanceWait | feature::Hrtime,
    feature::Async | feature::AsyncGenerators | feature::TopLevelAwait,
};

Features by_family(Features features) {
  if (includes(features, feature::TopLevelAwait)) features &= ~feature::Module;
  Features families = features;
  for (const Features family : kFamilies) {
    if ((features & family) != 0 && (features & ~family) != 0)
      families = (families & ~family) | std::bit_floor(family);
  }
  return families;
}

}  // namespace

FindingBook::FindingBook(FindingHooks hooks, std::vector<KnownFinding> known,
                         const Profile& profile)
    : hooks_(std::move(hooks)) {
  for (KnownFinding& finding : known) {
    if (finding.programs.empty() && finding.is_accepted) bare_ids_.push_back(finding.id);
    for (Difference& program : finding.programs) {
      Cause cause = Cause::of(program, profile);
      precedents_.push_back(
          {finding.id, finding.is_accepted, std::move(cause), std::move(program)});
    }
  }
}

Finding* FindingBook::find(const Cause& cause) {
  const auto found = std::ranges::find(findings_, cause, &Finding::cause);
  return found == findings_.end() ? nullptr : &*found;
}

Finding* FindingBook::find_simpler(const Cause& cause) {
  const auto found = std::ranges::find_if(findings_, [&](const Finding& finding) {
    const Cause& simpler = finding.cause;
    const Features needed = by_family(simpler.features);
    const Features present = by_family(cause.features);
    // An order decides who wins a race and whether a rejection is handled in time, and with that
    // the lines and the exit code.
    const bool has_exit_code = (simpler.failure.symptom == Symptom::ExitCode) !=
                               (cause.failure.symptom == Symptom::ExitCode);
    const bool is_akin = needed != present || has_exit_code || is_of_content(simpler.failure) ||
                         is_of_content(cause.failure) ||
                         (simpler.features != cause.features && simpler.failure == cause.failure);
    return finding.fails_the_run() && simpler.needs == cause.needs && needed != 0 &&
           includes(present, needed) && is_akin &&
           simpler.failure.is_of_output() == cause.failure.is_of_output();
  });
  return found == findings_.end() ? nullptr : &*found;
}

void FindingBook::name(Finding& finding) {
  const Cause& cause = finding.cause;
  const std::string bare_id = cause.name.empty() ? cause.early_id() : cause.id();
  if (cause.needs == Cause::Needs::Nothing && std::erase(bare_ids_, bare_id) > 0) {
    finding.id = bare_id;
    finding.is_accepted = true;
    return;
  }
  const auto earlier = std::ranges::find_if(precedents_, [&](const Precedent& precedent) {
    return !precedent.is_accepted && precedent.cause == cause;
  });
  finding.id = earlier == precedents_.end() ? cause.id() : earlier->id;
  const bool is_taken = std::ranges::count(findings_, finding.id, &Finding::id) > 0 ||
                        (earlier == precedents_.end() &&
                         std::ranges::count(precedents_, finding.id, &Precedent::id) > 0);
  if (is_taken) finding.id = cause.id(true);
}

Finding& FindingBook::add(Finding finding) {
  if (finding.id.empty()) name(finding);
  ++reductions_[finding.id];
  hooks_.report(findings_.emplace_back(std::move(finding)));
  return findings_.back();
}

void FindingBook::add_again(Finding& base, Finding finding) {
  ++base.hits;
  ++reductions_[base.id];
  if (base.is_accepted || finding.cause != base.cause ||
      !is_simpler(finding.difference.program, base.difference.program))
    return;
  base.difference = std::move(finding.difference);
  base.fully_reduced = finding.fully_reduced;
  base.original_source = std::move(finding.original_source);
  hooks_.report(base);
}

bool FindingBook::add_variant(Finding& base, const Finding& variant, bool may_be_own_fault) {
  const std::uint64_t sightings = ++variant_sightings_[variant.cause];
  const bool has_same_needs = !base.is_accepted &&
                              by_family(base.cause.features) == by_family(variant.cause.features) &&
                              base.cause.failure == variant.cause.failure;
  if (may_be_own_fault && !has_same_needs && sightings >= kSightingsOfOwnFault &&
      sightings * kReductionsForOneSighting > reductions_[base.id])
    return false;
  ++base.hits;
  ++reductions_[base.id];
  if (sightings > 1) return true;
  if (!includes(variant.cause.features, base.cause.features))
    base.other_features.push_back(variant.cause.features);
  hooks_.report_variant(variant, base);
  return true;
}

void FindingBook::review_flaky(std::uint64_t programs) {
  const auto counts = [](const Finding& finding) {
    return finding.is_flaky() && !finding.is_harmless;
  };
  std::uint64_t hits = 0;
  for (const Finding& finding : findings_) hits += counts(finding) ? finding.hits : 0;
  if (hits < kHitsThatKeepComing || hits * kProgramsForOneFlakyHit < programs) return;
  for (Finding& finding : findings_) {
    if (counts(finding) && !std::exchange(finding.keeps_coming, true)) hooks_.report(finding);
  }
}

std::vector<Features> FindingBook::known_features() const {
  std::vector<Features> features;
  features.reserve(findings_.size() + precedents_.size());
  for (const Finding& finding : findings_) features.push_back(finding.cause.features);
  for (const Precedent& precedent : precedents_) {
    if (precedent.is_accepted && precedent.standing != Precedent::Standing::Changed)
      features.push_back(precedent.cause.features);
  }
  return features;
}

bool FindingBook::fails_the_run() const {
  return std::ranges::any_of(findings_, &Finding::fails_the_run);
}

bool FindingBook::accepts(std::string_view name) const {
  return std::ranges::count(bare_ids_, name) > 0;
}

bool FindingBook::has_accepted() const {
  return std::ranges::any_of(findings_, &Finding::is_accepted);
}

}  // namespace tickwise::fuzz
