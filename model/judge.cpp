#include "model/base/native_stack.h"
#include "model/explore/search.h"
#include "model/explore/sole_order.h"
#include "model/model.h"

namespace tickwise {
namespace {

// Where a path leads if it is followed to its end.
std::optional<Output> end_of(const Program& program, const Profile& profile, const Limits& limits,
                             SearchOptions path) {
  SearchBudget budget(limits);
  Search search(program, profile, limits, budget, std::move(path));
  if (!search.next()) return std::nullopt;
  return Output{.text = search.machine().recorder().text,
                .exit_code = search.machine().exit_code()};
}

Judgement search_for(const Program& program, const Profile& profile, const Output& observed,
                     const Limits& limits, const Run& ideal) {
  SearchOptions walk{.target = &observed,
                     .most_steps = step_allowance(ideal, &observed),
                     .preference = Preference::Loosest};
  {
    SearchBudget budget(limits);
    Search search(program, profile, limits, budget, walk);
    if (search.next()) return {.verdict = Verdict::Permitted};
    if (const std::optional<Problem>& gap = search.gap()) return {.problem = *gap};
    walk.first_path = search.nearest_path();
  }
  walk.target = nullptr;
  return {.verdict = Verdict::Forbidden,
          .nearest = end_of(program, profile, limits, std::move(walk)).value_or(ideal.output)};
}

}  // namespace

Judgement judge(const Program& program, const Profile& profile, const Output& observed,
                const Limits& limits) {
  const IdealRun first = run_ideally(program, profile, limits);
  const Run& ideal = first.run;
  if (ideal.finished() && ideal.matches(observed)) return {.verdict = Verdict::Permitted};
  if (!ideal.finished() && ideal.problem.status != Status::Endless)
    return {.problem = ideal.problem};
  if (is_worth_a_proof(first) &&
      compare_lines(ideal.output.text, observed.text, ideal.variable_lines).is_certain &&
      proves_sole_order(program, profile, limits, ideal, std::nullopt)) {
    return {.verdict = Verdict::Forbidden, .nearest = ideal.output};
  }
  return with_enough_stack([&] { return search_for(program, profile, observed, limits, ideal); });
}

}  // namespace tickwise
