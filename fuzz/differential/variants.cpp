#include "fuzz/differential/variants.h"

#include <bit>

namespace tickwise::fuzz {
namespace {

constexpr std::uint64_t kSightingsForACause = 3;
constexpr std::uint64_t kReductionsForOneSighting = 10;
constexpr std::size_t kMostShown = 5;
// Each of their subsets is tried. A program that needs more has hardly been reduced.
constexpr int kMostFeatures = 14;

}  // namespace

std::optional<Cause> base_of(const Cause& cause,
                             const std::function<bool(const std::string&)>& exists) {
  const Features all = cause.features;
  if (cause.flaky || std::popcount(all) > kMostFeatures) return std::nullopt;
  // In rising order. The empty set is left out, as it would be the base of everything.
  for (Features part = -all & all; part != all; part = (part - all) & all) {
    if (const Cause base{cause.symptom, part}; exists(base.id())) return base;
  }
  return std::nullopt;
}

Variants::Standing Variants::count(const Cause& base, const Cause& variant) {
  Family& family = families_[base.id()];
  ++family.reductions;
  const std::uint64_t sightings = ++family.by_variant[variant.id()];
  if (sightings >= kSightingsForACause &&
      sightings * kReductionsForOneSighting >= family.reductions)
    return Standing::CauseOfItsOwn;
  return sightings == 1 && family.by_variant.size() <= kMostShown ? Standing::New
                                                                  : Standing::Unremarkable;
}

}  // namespace tickwise::fuzz
