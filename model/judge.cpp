#include "model/base/native_stack.h"
#include "model/explore/any_order.h"
#include "model/explore/search.h"
#include "model/explore/sole_order.h"
#include "model/model.h"

namespace tickwise {
namespace {

Judgement forbidden(const Run& nearest) {
  return {.verdict = Verdict::Forbidden,
          .nearest = nearest.output,
          .nearest_errors = nearest.own_errors()};
}

// Where a path leads if it is followed to its end.
std::optional<Run> end_of(const Program& program, const Profile& profile, const Limits& limits,
                          explore::SearchOptions path) {
  explore::SearchBudget budget(limits);
  explore::Search search(program, host_of(profile), limits, budget, std::move(path));
  if (!search.next()) return std::nullopt;
  const Recorder& printed = search.machine().recorder();
  return Run{.output = {.text = printed.text, .exit_code = search.machine().exit_code()},
             .errors = printed.errors};
}

Judgement search_for(const Program& program, const Profile& profile, const Output& observed,
                     std::optional<std::string_view> standard_error, const Limits& limits,
                     const Run& ideal) {
  explore::SearchOptions walk{.target = &observed,
                              .target_errors = standard_error,
                              .most_steps = explore::step_allowance(ideal, &observed),
                              .preference = explore::Preference::Loosest};
  for (walk.patience = explore::kPathsBeforeAnyOrderProof;; walk.patience.reset()) {
    std::optional<Problem> gap;
    {
      explore::SearchBudget budget(limits);
      explore::Search search(program, host_of(profile), limits, budget, walk);
      if (search.next()) return {.verdict = Verdict::Permitted};
      if (!search.has_lost_patience()) gap = search.gap();
      if (!search.has_lost_patience() && !gap) {
        walk.first_path = search.nearest_path();
        break;
      }
    }
    if (walk.patience &&
        explore::proves_any_order_alike(program, host_of(profile), limits, ideal)) {
      return forbidden(ideal);
    }
    if (gap) return {.problem = *gap};
  }
  walk.patience.reset();
  walk.target = nullptr;
  return forbidden(end_of(program, profile, limits, std::move(walk)).value_or(ideal));
}

}  // namespace

Judgement judge(const Program& program, const Profile& profile, const Output& observed,
                const Limits& limits, std::optional<std::string_view> standard_error) {
  const explore::IdealRun first = explore::run_ideally(program, host_of(profile), limits);
  const Run& ideal = first.run;
  if (ideal.finished() && ideal.matches(observed, standard_error))
    return {.verdict = Verdict::Permitted};
  if (!ideal.finished() && ideal.problem.status != Status::Endless)
    return {.problem = ideal.problem};
  if (explore::is_worth_a_proof(first) &&
      explore::proves_sole_order(program, host_of(profile), limits, ideal, std::nullopt)) {
    return forbidden(ideal);
  }
  return with_enough_stack(
      [&] { return search_for(program, profile, observed, standard_error, limits, ideal); });
}

}  // namespace tickwise
