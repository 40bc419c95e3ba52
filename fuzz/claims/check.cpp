#include "fuzz/claims/check.h"

#include <algorithm>
#include <utility>

namespace tickwise::fuzz::claims {
namespace {

// One that has lost a guard in reduction may double its listeners at each step.
constexpr std::size_t kHeapBytes = std::size_t{8} << 20U;
constexpr Limits kRunLimits{.steps = 20'000, .heap_bytes = kHeapBytes};
constexpr std::uint64_t kPathsOfAProof = 500;
constexpr std::uint64_t kCostOfARecord = 2;
constexpr std::uint64_t kBindingsOfAPath = 500;

bool is_visible(const Happening& happening, const Variable& variable) {
  constexpr Codes kNeverPrints =
      codes_of(TaskKind::Main, TaskKind::HiddenJob, TaskKind::Thenable, TaskKind::Render,
               Other::HiddenTask, Other::Call, Other::Uncaught, Other::Paint);
  if ((variable.kinds & ~kNeverPrints) == 0 || happening[Property::Kind] == code_of(TaskKind::Main))
    return true;
  return happening.ran() ? !happening.first_line.empty() : happening.would_print;
}

}  // namespace

std::optional<FailingRun> ClaimCheck::find_failure(Evidence least, bool ideal_only) {
  if (program_.problem()) return std::nullopt;
  least_ = least;
  History ideal = record({});
  ideal_ = ideal.run;
  if (!ideal_.finished() || ideal_.variable_order) return std::nullopt;
  if (std::optional<FailingRun> failure = test({}, std::move(ideal)))
    keep_if_better(std::move(*failure));
  if (ideal_only || is_settled() || is_cut_short) return std::move(best_);

  explore::TraceListing listing = list(most_paths);
  is_cut_short = !listing.is_complete;
  // The ideal run is among them.
  if (listing.is_complete && listing.timings.size() == 1) return std::move(best_);
  if (!listing.timings.empty()) --traces;
  // All are tested first, since a run that keeps the rule spares the search for a proof.
  std::vector<FailingRun> failures;
  for (explore::Timing& timing : listing.timings) {
    if (bindings_tried_ > kMostBindings * 2) {
      is_cut_short = true;
      break;
    }
    History history = record(timing.schedule);
    if (!history.run.finished()) continue;
    if (std::optional<FailingRun> failure = test(std::move(timing), std::move(history)))
      failures.push_back(std::move(*failure));
  }
  for (FailingRun& failure : failures) {
    if (!is_settled()) keep_if_better(std::move(failure));
  }
  return std::move(best_);
}

bool ClaimCheck::always_ends() {
  const explore::TraceListing listing = list(most_paths);
  return listing.is_complete &&
         std::ranges::all_of(listing.timings, [&](const explore::Timing& timing) {
           return record(timing.schedule).run.finished();
         });
}

explore::TraceListing ClaimCheck::list(std::uint64_t paths, const Output* target) {
  Limits limits = kRunLimits;
  limits.paths = paths;
  const bool sees_turns =
      (condition_->properties & codes_of(Property::Turn, Property::Waited)) != 0;
  explore::TraceListing listing =
      explore::list_traces(program_, host_of(*profile_), limits, ideal_,
                           {.target = target, .tells_turns_apart = sees_turns});
  cost += listing.paths;
  return listing;
}

History ClaimCheck::record(const Schedule& schedule) {
  cost += kCostOfARecord;
  return record_history(program_, *profile_, kRunLimits, schedule,
                        contains(condition_->kinds, code_of(Other::Call)));
}

Evaluation ClaimCheck::judge(const History& history) {
  Evaluation evaluation = evaluate(*condition_, history);
  bindings_tried_ += evaluation.bindings_tried;
  cost += evaluation.bindings_tried / kBindingsOfAPath;
  return evaluation;
}

std::optional<FailingRun> ClaimCheck::test(explore::Timing timing, History history) {
  ++traces;
  const Evaluation evaluation = judge(history);
  is_cut_short |= !evaluation.is_complete();
  premise_occurred |= evaluation.premise_occurred;
  if (coverage_ != nullptr && evaluation.nearest.progress > coverage_->progress)
    *coverage_ = coverage_of(history, evaluation.nearest);
  if (evaluation.violations.empty()) {
    inconclusive_.push_back(std::move(history.run.output));
    return std::nullopt;
  }
  is_broken = true;
  const auto all_print = [&](const Binding& binding) {
    const std::size_t* index = binding.data();
    return std::ranges::all_of(condition_->variables, [&](const Variable& variable) {
      return is_visible(history.happenings[*index++], variable);
    });
  };
  const Binding violation = std::ranges::max(evaluation.violations, {}, all_print);
  const Evidence evidence{.all_print = all_print(violation),
                          .is_ideal = timing.schedule == Schedule{}};
  return FailingRun{evidence, std::move(timing), std::move(history), violation};
}

void ClaimCheck::keep_if_better(FailingRun failure) {
  const auto is_wanted = [&] {
    return best_ ? failure.evidence > best_->evidence : failure.evidence >= least_;
  };
  // The proof is dear, so first see whether it could matter.
  failure.evidence.output_is_proof = true;
  if (!is_wanted()) return;
  failure.evidence.output_is_proof = is_proof(failure.history.run.output);
  if (is_wanted()) best_ = std::move(failure);
}

bool ClaimCheck::is_proof(const Output& output) {
  if (std::ranges::count(inconclusive_, output) != 0) return false;
  const explore::TraceListing alike = list(kPathsOfAProof, &output);
  const auto breaks = [&](const explore::Timing& timing) {
    return !judge(record(timing.schedule)).violations.empty();
  };
  if (alike.is_complete && std::ranges::all_of(alike.timings, breaks)) return true;
  inconclusive_.push_back(output);
  return false;
}

}  // namespace tickwise::fuzz::claims
