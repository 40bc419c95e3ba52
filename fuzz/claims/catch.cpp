#include "fuzz/claims/catch.h"

#include <algorithm>
#include <bit>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "fuzz/differential/lines.h"
#include "fuzz/reduce/reducer.h"

namespace tickwise::fuzz::claims {
namespace {

std::ptrdiff_t excess_lines(const Source& source) {
  return std::max<std::ptrdiff_t>(std::ranges::count(source.text, '\n') - kShortProgramLines, 0);
}

// In characters of code.
std::int64_t effort_to_read(const Catch& caught) {
  constexpr std::int64_t kOfAFeature = 30;
  constexpr std::int64_t kOfAnError = 40;
  constexpr std::int64_t kOfARepeatedLine = 60;
  constexpr std::int64_t kOfAMillisecondsStall = 8;
  constexpr std::int64_t kComfortableWidth = 80;
  const auto& [happenings, run] = caught.breach.history;
  const auto errors = std::ranges::count_if(happenings, [](const Happening& one) {
    return one[Property::Kind] == code_of(Other::Uncaught);
  });
  std::vector<std::string_view> printed = lines_of(run.output.text);
  std::ranges::sort(printed);
  std::int64_t effort = (kOfAFeature * std::popcount(caught.source.features)) +
                        (kOfAnError * errors) +
                        (kOfARepeatedLine * std::ssize(std::ranges::unique(printed))) +
                        (kOfAMillisecondsStall * caught.breach.timing.stall_ms);
  for (const std::string_view line : lines_of(caught.source.text))
    effort +=
        std::ssize(line) + (2 * std::max<std::int64_t>(std::ssize(line) - kComfortableWidth, 0));
  return effort;
}

std::optional<Breach> find_as_good(Examination& examination, const Catch& caught) {
  return examination.find_breach(caught.breach.merit, caught.breach.merit.is_ideal);
}

}  // namespace

bool Catch::is_presentable() const {
  return is_fully_reduced && breach.merit.is_telling() && excess_lines(source) == 0;
}

bool Catch::is_better_than(const Catch& other) const {
  const auto worth = [](const Catch& one) {
    return std::tuple(one.is_presentable(), one.breach.merit, -excess_lines(one.source),
                      -effort_to_read(one));
  };
  return worth(*this) > worth(other);
}

std::uint64_t reduce_tree(Catch& caught, const Condition& condition, const Profile& profile,
                          std::uint64_t most_cost) {
  Specimen specimen(caught.draft.tree);
  std::uint64_t cost = 0;
  // A ruler is short, but hard to read.
  const auto rulers = [](const Specimen& one) {
    return std::ranges::count_if(
        one.tree, [](const Node& node) { return construct_of(node).has(trait::Ruler); });
  };
  const auto admits = [&](const Specimen& candidate) {
    return rulers(candidate) <= rulers(specimen);
  };
  const auto find = [&](std::span<const Specimen> candidates) -> std::optional<std::size_t> {
    Source source = with_delays(candidates.front().source, caught.draft.delays);
    Examination examination(condition, profile, source);
    std::optional<Breach> breach = find_as_good(examination, caught);
    cost += examination.cost;
    if (!breach) return std::nullopt;
    caught.source = std::move(source);
    caught.breach = std::move(*breach);
    return 0;
  };
  caught.is_fully_reduced = reduce(specimen, {.admits = admits,
                                              .find = find,
                                              .should_stop = [&] { return cost > most_cost; },
                                              .rulers = ReductionTest::Rulers::None});
  caught.draft.tree = std::move(specimen.tree);
  return cost;
}

std::uint64_t reduce_text(Catch& caught, const Condition& condition, const Profile& profile) {
  std::uint64_t cost = 0;
  // Where text was cut, the generator's promise that the program ends no longer holds.
  const auto adopt = [&](const std::string& text, bool is_cut) {
    Source source = caught.source;
    source.text = text;
    Examination examination(condition, profile, source);
    std::optional<Breach> breach = find_as_good(examination, caught);
    cost += examination.cost;
    if (!breach) return false;
    const Run& before = caught.breach.history.run;
    const Run& after = breach->history.run;
    if (is_cut && (after.output != before.output || after.errors.size() > before.errors.size() ||
                   !examination.always_ends())) {
      return false;
    }
    caught.source = std::move(source);
    caught.breach = std::move(*breach);
    return true;
  };
  const auto adopts_cut = [&](const std::string& text) { return adopt(text, true); };
  while (std::ranges::any_of(plainer_texts(caught.source.text), adopts_cut)) {
  }
  adopt(relabelled(caught.source.text), false);
  return cost;
}

}  // namespace tickwise::fuzz::claims
