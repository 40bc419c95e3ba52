#include "fuzz/claims/hunt.h"

#include <algorithm>
#include <bit>
#include <span>
#include <tuple>
#include <utility>

#include "fuzz/claims/breeder.h"
#include "fuzz/claims/examination.h"
#include "fuzz/reduce/reducer.h"

namespace tickwise::fuzz::claims {
namespace {

constexpr std::ptrdiff_t kShortProgramLines = 8;
// How long to go on for a better counterexample than the one in hand.
constexpr std::uint64_t kReductionsWithoutProof = 2;
constexpr std::uint64_t kUsualReductions = 12;
constexpr std::uint64_t kMostReductions = 100;
constexpr std::uint64_t kProgramsForABetterOne = 300;

struct Catch {
  Source source;
  Breach breach;

  [[nodiscard]] std::ptrdiff_t lines() const { return std::ranges::count(source.text, '\n'); }
  [[nodiscard]] bool is_presentable() const {
    return breach.merit.is_telling() && lines() <= kShortProgramLines;
  }
  [[nodiscard]] auto worth() const {
    const std::ptrdiff_t excess_lines = std::max<std::ptrdiff_t>(lines() - kShortProgramLines, 0);
    return std::tuple(is_presentable(), breach.merit, -excess_lines,
                      -std::popcount(source.features), -std::ssize(source.text));
  }
};

// Makes a program that breaks the claim smaller, and never less telling.
class Shrinker {
 public:
  Shrinker(const Condition& condition, const Profile& profile, Catch& caught)
      : condition_(&condition), profile_(&profile), caught_(&caught) {}

  void reduce_tree(Specimen& specimen, const LongDelays& delays) {
    // A ruler is short, but hard to read.
    const auto rulers = [](const Specimen& one) {
      return std::ranges::count_if(
          one.tree, [](const Node& node) { return construct_of(node).has(trait::Ruler); });
    };
    const auto admits = [&](const Specimen& candidate) {
      return rulers(candidate) <= rulers(specimen);
    };
    const auto find = [&](std::span<const Specimen> candidates) -> std::optional<std::size_t> {
      Source source = with_delays(candidates.front().source, delays);
      Examination examination(*condition_, *profile_, source);
      std::optional<Breach> breach = find_as_good(examination);
      if (!breach) return std::nullopt;
      *caught_ = {std::move(source), std::move(*breach)};
      return 0;
    };
    reduce(specimen, {.admits = admits, .find = find});
  }

  void reduce_text() {
    const auto adopts = [this](const std::string& text) { return adopt(text, true); };
    while (std::ranges::any_of(plainer_texts(caught_->source.text), adopts)) {
    }
    adopt(relabelled(caught_->source.text), false);
  }

 private:
  std::optional<Breach> find_as_good(Examination& examination) const {
    const Merit merit = caught_->breach.merit;
    return examination.find_breach(merit, merit.is_ideal);
  }

  // Where text was cut, the generator's promise that the program ends no longer holds.
  bool adopt(const std::string& text, bool is_cut) {
    Source source = caught_->source;
    source.text = text;
    Examination examination(*condition_, *profile_, source);
    std::optional<Breach> breach = find_as_good(examination);
    if (!breach) return false;
    const Run& before = caught_->breach.history.run;
    const Run& after = breach->history.run;
    if (is_cut && (after.output != before.output || after.errors.size() > before.errors.size() ||
                   !examination.always_ends())) {
      return false;
    }
    *caught_ = {std::move(source), std::move(*breach)};
    return true;
  }

  const Condition* condition_;
  const Profile* profile_;
  Catch* caught_;
};

Counterexample present(Catch caught, const Condition& condition, const Profile& profile) {
  Source& source = caught.source;
  Breach& breach = caught.breach;
  const Program program(source.text, {.goal = source.goal});
  std::string why = describe(condition, breach.history, breach.violation, program);
  const bool is_race = list_orders(program, profile, {.jitter_ms = std::nullopt}).orders.size() > 1;
  return {.source = std::move(source),
          .order = {.run = std::move(breach.history.run),
                    .stall_ms = breach.timing.stall_ms,
                    .schedule = std::move(breach.timing.schedule)},
          .output_is_proof = breach.merit.output_is_proof,
          .is_race = is_race,
          .why = std::move(why)};
}

}  // namespace

HuntReport hunt(const Condition& condition, const Profile& profile, std::uint64_t seed,
                std::uint64_t programs, const std::stop_token& stop) {
  Breeder breeder(condition, profile, seed);
  HuntReport report;
  std::optional<Catch> best;
  for (std::uint64_t reductions = 0; report.programs < programs && !stop.stop_requested();) {
    Specimen specimen(breeder.make(report.programs++));
    const LongDelays delays = breeder.draw_delays();
    Source source = with_delays(specimen.source, delays);
    // With a presentable one in hand, only one that needs no luck on a real runtime is better.
    const bool has_presentable = best && best->is_presentable();
    Merit least = best ? best->breach.merit : Merit{};
    least.is_ideal = has_presentable;
    least.output_is_proof |= reductions >= kReductionsWithoutProof;
    least.all_print |= reductions >= kUsualReductions;

    Examination examination(condition, profile, source);
    std::optional<Breach> breach = examination.find_breach(least, has_presentable);
    report.traces += examination.traces;
    report.with_premise += examination.premise_occurred ? 1 : 0;
    report.cut_short += examination.is_cut_short ? 1 : 0;
    if (!breach) {
      if (examination.premise_occurred && !examination.is_cut_short) breeder.keep(specimen.tree);
      continue;
    }

    Catch caught{std::move(source), std::move(*breach)};
    Shrinker shrinker(condition, profile, caught);
    shrinker.reduce_tree(specimen, delays);
    if (caught.breach.merit.is_telling()) shrinker.reduce_text();
    if (!caught.is_presentable()) breeder.follow(specimen.tree);
    if (!best || caught.worth() > best->worth()) best = std::move(caught);
    if (++reductions >= (best->is_presentable() ? kUsualReductions : kMostReductions)) break;
    if (best->is_presentable())
      programs = std::min(programs, report.programs + kProgramsForABetterOne);
  }
  if (!best) return report;
  if (!best->breach.merit.is_telling()) Shrinker(condition, profile, *best).reduce_text();
  report.counterexample = present(std::move(*best), condition, profile);
  return report;
}

}  // namespace tickwise::fuzz::claims
