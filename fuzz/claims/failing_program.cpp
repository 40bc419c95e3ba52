#include "fuzz/claims/failing_program.h"

#include <algorithm>
#include <bit>
#include <ranges>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "fuzz/reduce/reducer.h"

namespace tickwise::fuzz::claims {
namespace {

std::ptrdiff_t lines_in(std::string_view text) { return std::ranges::count(text, '\n'); }

// A step logger is short, but hard to read.
std::ptrdiff_t step_loggers_in(const TestProgram& program) {
  return std::ranges::count_if(
      program.tree, [](const Node& node) { return construct_of(node).has(trait::StepLogger); });
}

class Minimizer {
 public:
  Minimizer(FailingProgram& program, const Condition& condition, const Profile& profile)
      : program_(&program), condition_(&condition), profile_(&profile) {}

  void reduce_tree(std::uint64_t most_cost) {
    TestProgram best(program_->draft.tree);
    const auto find = [&](std::span<const TestProgram> candidates) -> std::optional<std::size_t> {
      return adopt(candidates.front().source, false) ? std::optional(0U) : std::nullopt;
    };
    reduce(best, {.admits =
                      [&](const TestProgram& one) {
                        return step_loggers_in(one) <= step_loggers_in(best);
                      },
                  .find = find,
                  .should_stop = [&] { return cost > most_cost; },
                  .step_loggers = ReductionTest::StepLoggers::None});
    program_->draft.tree = std::move(best.tree);
  }

  // From the last to the first, so that a body goes on one line before the body around it is tried.
  void omit_optional_parts() {
    const Tree& tree = program_->draft.tree;
    Omissions omitted(tree.size());
    std::string text = print(tree).text;
    for (std::size_t at = tree.size(); at-- > 0;) {
      for (unsigned part = construct_of(tree[at]).optional_parts; part-- > 0;) {
        Omissions more = omitted;
        more[at].set(part);
        const Source source = print(tree, more);
        if (source.text != text && !adopt(source, true)) continue;
        omitted = std::move(more);
        text = source.text;
      }
    }
  }

  std::uint64_t cost = 0;

 private:
  // Without a guard, a program may run a callback again and again.
  bool adopt(const Source& printed, bool may_lack_guard) {
    Source source = with_delays(printed, program_->draft.delays);
    ClaimCheck check(*condition_, *profile_, source);
    const Evidence least = program_->failure.evidence;
    std::optional<FailingRun> failure = check.find_failure(least, least.is_ideal);
    if (failure && may_lack_guard) {
      const Run& before = program_->failure.history.run;
      const Run& after = failure->history.run;
      if (lines_in(after.output.text) > lines_in(before.output.text) ||
          after.errors.size() > before.errors.size() || !check.always_ends())
        failure.reset();
    }
    cost += check.cost;
    if (!failure) return false;
    program_->source = std::move(source);
    program_->failure = std::move(*failure);
    return true;
  }

  FailingProgram* program_;
  const Condition* condition_;
  const Profile* profile_;
};

}  // namespace

bool FailingProgram::is_presentable() const {
  return failure.evidence.shows_in_output() && lines_in(source.text) <= kShortProgramLines;
}

bool FailingProgram::is_better_than(const FailingProgram& other) const {
  const auto rank = [](const FailingProgram& one) {
    const Source& source = one.source;
    return std::tuple(one.is_presentable(), one.failure.evidence,
                      -std::max(lines_in(source.text), kShortProgramLines),
                      -std::popcount(source.features), -std::ssize(source.text));
  };
  return rank(*this) > rank(other);
}

std::uint64_t minimize(FailingProgram& program, const Condition& condition, const Profile& profile,
                       std::uint64_t most_cost) {
  Minimizer minimizer(program, condition, profile);
  minimizer.reduce_tree(most_cost);
  minimizer.omit_optional_parts();
  return minimizer.cost;
}

}  // namespace tickwise::fuzz::claims
