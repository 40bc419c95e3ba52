#include "fuzz/differential/refusals.h"

#include <bit>

#include "fuzz/differential/trials.h"

namespace tickwise::fuzz {
namespace {

constexpr std::uint64_t kFewestRefusals = 8;
// A feature has several forms, and a transform may refuse only some.
constexpr double kLeastShareRefused = 1.0 / 3;

std::size_t first_of(Features features) {
  return static_cast<std::size_t>(std::countr_zero(features));
}

}  // namespace

void Refusals::count_accepted(Features features) {
  for (; features != 0; features &= features - 1) ++counts_.at(first_of(features)).accepted;
}

void Refusals::count_refused(const TestProgram& program, Comparer& comparer) {
  Features suspect = 0;
  double highest = kLeastShareRefused;
  for (Features left = program.source.features; left != 0; left &= left - 1) {
    auto& [accepted, refused] = counts_.at(first_of(left));
    ++refused;
    const double share = static_cast<double>(refused) / static_cast<double>(refused + accepted);
    if (refused < kFewestRefusals || share <= highest) continue;
    suspect = left & -left;
    highest = share;
  }
  if (suspect == 0 || includes(refused_, suspect)) return;
  const Trial rest = predict(print(without(program.tree, refused_ | suspect)), comparer.profile(),
                             {.limits = comparer.limits()});
  const auto seen = comparer.observe({rest.job}, Process::Worker);
  if (seen.front().ending != oracle::Ending::Untransformed) refused_ |= suspect;
}

}  // namespace tickwise::fuzz
