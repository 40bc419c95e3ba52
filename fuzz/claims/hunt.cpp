#include "fuzz/claims/hunt.h"

#include <algorithm>
#include <compare>
#include <span>
#include <tuple>
#include <utility>

#include "fuzz/generate/generator.h"
#include "fuzz/mutate/mutator.h"
#include "fuzz/reduce/reducer.h"
#include "model/explore/traces.h"

namespace tickwise::fuzz::claims {
namespace {

// Many small programs find more than all the traces of a few large ones.
constexpr Limits kSearchLimits{.steps = 200'000, .paths = 100};
constexpr Limits kProofLimits{.steps = 200'000, .paths = 2'000};
constexpr std::ptrdiff_t kShortProgramLines = 8;
// How long to go on for a better counterexample than the one in hand.
constexpr std::uint64_t kUsualReductions = 6;
constexpr std::uint64_t kMostReductions = 100;
constexpr std::uint64_t kProgramsForABetterOne = 300;

// Programs that lean toward a claim. Once its premise has occurred, every other one is a variation
// on a program in which it did.
class Breeder {
 public:
  Breeder(Features mentioned, const Profile& profile, std::uint64_t seed)
      : seed_(seed), random_(seed) {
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
    for (const Policy& policy : {narrow, failing, wide}) generators_.emplace_back(profile, policy);
  }

  Tree make(std::uint64_t index) {
    const Generator& generator = generators_[index % generators_.size()];
    if (parents_.empty() || index % 2 == 0) return generator.generate(seed_, index);
    return mutate(parents_[random_.below(parents_.size())], generator, random_);
  }

  void keep(const Tree& program) {
    if (program.size() > kLargestParent) return;
    if (parents_.size() < kMostParents) {
      parents_.push_back(program);
    } else {
      parents_[random_.below(kMostParents)] = program;
    }
  }

 private:
  static constexpr std::size_t kLargestParent = 80;  // in nodes
  static constexpr std::size_t kMostParents = 256;

  std::uint64_t seed_;
  Random random_;
  std::vector<Generator> generators_;
  std::vector<Tree> parents_;
};

// How well a run that breaks the claim shows it, the weightiest first.
struct Merit {
  bool output_is_proof = false;
  bool all_print = false;  // each happening in the violation has a line to show for it
  bool is_ideal = false;

  auto operator<=>(const Merit&) const = default;
  [[nodiscard]] bool is_telling() const { return output_is_proof && all_print; }
};

struct Breach {
  Merit merit;
  Timing timing;
  History history;
  Binding violation{};
};

bool is_visible(const Happening& happening, const Variable& variable) {
  constexpr Codes kMute =
      codes_of(TaskKind::Main, TaskKind::HiddenJob, TaskKind::Thenable, TaskKind::Render,
               Other::HiddenTask, Other::Call, Other::Uncaught, Other::Paint);
  if ((variable.kinds & ~kMute) == 0 || happening[Property::Kind] == code_of(TaskKind::Main))
    return true;
  return happening.ran() ? !happening.first_line.empty() : happening.would_print;
}

// One program, held against the claim.
class Examination {
 public:
  Examination(const Condition& condition, const Profile& profile, const Source& source)
      : condition_(&condition), profile_(&profile), program_(source.text, {.goal = source.goal}) {}

  // The breach of most merit, if any has at least `least`.
  std::optional<Breach> find_breach(Merit least, bool ideal_only) {
    if (program_.problem()) return std::nullopt;
    least_ = least;
    History ideal = record({});
    ideal_ = ideal.run;
    if (!ideal_.finished() || ideal_.variable_order) return std::nullopt;
    consider({}, std::move(ideal));
    if (ideal_only || is_settled()) return std::move(best_);

    TraceListing listing = list_traces(program_, *profile_, kSearchLimits, ideal_);
    is_cut_short = !listing.is_complete;
    for (Timing& timing : listing.timings) {
      if (timing.schedule == Schedule{} || is_settled()) continue;
      History history = record(timing.schedule);
      if (history.run.finished()) consider(std::move(timing), std::move(history));
    }
    return std::move(best_);
  }

  std::uint64_t traces = 0;
  bool premise_occurred = false;
  bool is_cut_short = false;

 private:
  [[nodiscard]] bool is_settled() const { return best_ && best_->merit.is_telling(); }

  [[nodiscard]] History record(const Schedule& schedule) const {
    return record_history(program_, *profile_, kSearchLimits, schedule);
  }

  void consider(Timing timing, History history) {
    ++traces;
    const Evaluation evaluation = evaluate(*condition_, history);
    premise_occurred |= evaluation.premise_occurred;
    if (evaluation.violations.empty()) return;

    const auto all_print = [&](const Binding& binding) {
      const std::size_t* index = binding.data();
      return std::ranges::all_of(condition_->variables, [&](const Variable& variable) {
        return is_visible(history.happenings[*index++], variable);
      });
    };
    const Binding violation = std::ranges::max(evaluation.violations, {}, all_print);
    Merit merit{.output_is_proof = true,
                .all_print = all_print(violation),
                .is_ideal = timing.schedule == Schedule{}};
    const auto is_wanted = [&] { return best_ ? merit > best_->merit : merit >= least_; };
    if (!is_wanted()) return;
    merit.output_is_proof = is_proof(history.run.output);
    if (is_wanted()) best_ = Breach{merit, std::move(timing), std::move(history), violation};
  }

  bool is_proof(const Output& output) {
    if (std::ranges::count(inconclusive_, output) != 0) return false;
    const TraceListing alike = list_traces(program_, *profile_, kProofLimits, ideal_, &output);
    const auto breaks = [&](const Timing& timing) {
      return !evaluate(*condition_, record(timing.schedule)).violations.empty();
    };
    if (alike.is_complete && std::ranges::all_of(alike.timings, breaks)) return true;
    inconclusive_.push_back(output);
    return false;
  }

  const Condition* condition_;
  const Profile* profile_;
  Program program_;
  Run ideal_;
  Merit least_;
  std::optional<Breach> best_;
  std::vector<Output> inconclusive_;
};

struct Catch {
  Specimen specimen;
  Breach breach;

  [[nodiscard]] std::ptrdiff_t lines() const {
    return std::ranges::count(specimen.source.text, '\n');
  }
  [[nodiscard]] bool is_presentable() const {
    return breach.merit.is_telling() && lines() <= kShortProgramLines;
  }
  [[nodiscard]] auto worth() const {
    return std::tuple(is_presentable(), breach.merit, -lines(), -std::ssize(specimen.source.text));
  }
};

void shrink(Catch& caught, const Condition& condition, const Profile& profile) {
  const auto find = [&](std::span<const Specimen> candidates) -> std::optional<std::size_t> {
    const Merit merit = caught.breach.merit;
    auto breach = Examination(condition, profile, candidates.front().source)
                      .find_breach(merit, merit.is_ideal);
    if (!breach) return std::nullopt;
    caught.breach = std::move(*breach);
    return 0;
  };
  // A ruler is short, but hard to read.
  const auto rulers = [](const Specimen& specimen) {
    return std::ranges::count_if(
        specimen.tree, [](const Node& node) { return construct_of(node).has(trait::Ruler); });
  };
  const auto admits = [&](const Specimen& candidate) {
    return rulers(candidate) <= rulers(caught.specimen);
  };
  reduce(caught.specimen, {.admits = admits, .find = find});
}

Counterexample present(Catch caught, const Condition& condition) {
  Source& source = caught.specimen.source;
  Breach& breach = caught.breach;
  std::string why = describe(condition, breach.history, breach.violation,
                             Program(source.text, {.goal = source.goal}));
  return {.source = std::move(source),
          .order = {.run = std::move(breach.history.run),
                    .stall_ms = breach.timing.stall_ms,
                    .schedule = std::move(breach.timing.schedule)},
          .output_is_proof = breach.merit.output_is_proof,
          .why = std::move(why)};
}

}  // namespace

HuntReport hunt(const Condition& condition, const Profile& profile, std::uint64_t seed,
                std::uint64_t programs) {
  Breeder breeder(condition.features, profile, seed);
  HuntReport report;
  std::optional<Catch> best;
  for (std::uint64_t reductions = 0; report.programs < programs;) {
    Specimen specimen(breeder.make(report.programs++));
    // With a presentable one in hand, only one that needs no luck on a real runtime is better.
    const bool has_presentable = best && best->is_presentable();
    Merit least = best ? best->breach.merit : Merit{};
    least.is_ideal = has_presentable;
    least.output_is_proof |= reductions >= kUsualReductions;
    least.all_print |= reductions >= 2 * kUsualReductions;

    Examination examination(condition, profile, specimen.source);
    std::optional<Breach> breach = examination.find_breach(least, has_presentable);
    report.traces += examination.traces;
    report.with_premise += examination.premise_occurred ? 1 : 0;
    report.cut_short += examination.is_cut_short ? 1 : 0;
    if (!breach) {
      if (examination.premise_occurred && !examination.is_cut_short) breeder.keep(specimen.tree);
      continue;
    }

    Catch caught{std::move(specimen), std::move(*breach)};
    shrink(caught, condition, profile);
    if (!best || caught.worth() > best->worth()) best = std::move(caught);
    if (++reductions >= (best->is_presentable() ? kUsualReductions : kMostReductions)) break;
    if (best->is_presentable())
      programs = std::min(programs, report.programs + kProgramsForABetterOne);
  }
  if (best) report.counterexample = present(std::move(*best), condition);
  return report;
}

}  // namespace tickwise::fuzz::claims
