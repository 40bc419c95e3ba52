#include "fuzz/claims/exhaustive.h"

#include <optional>
#include <utility>

#include "fuzz/claims/failing_program.h"
#include "fuzz/generate/small_programs.h"

namespace tickwise::fuzz::claims {
namespace {

constexpr std::uint64_t kPathsOfAProgram = 20'000;

SmallPrograms small_programs(const Profile& profile, std::uint32_t operations) {
  return {profile, operations, profile.loads_modules ? Goal::Module : Goal::CommonJs};
}

}  // namespace

std::uint64_t count_small_programs(const Profile& profile, std::uint32_t operations) {
  return small_programs(profile, operations).count();
}

HuntReport try_small_programs(const Condition& condition, const Profile& profile,
                              std::uint32_t operations, std::uint64_t first, std::uint64_t count) {
  SmallPrograms programs = small_programs(profile, operations);
  HuntReport report;
  std::optional<FailingProgram> best;
  for (std::uint64_t index = first; index - first < count && programs.seek(index); ++index) {
    if (programs.operations() > operations) break;
    Draft draft{.tree = programs.tree()};
    Source source = draft.print();
    ClaimCheck check(condition, profile, source);
    check.most_paths = kPathsOfAProgram;
    std::optional<FailingRun> failure = check.find_failure({}, false);
    report.add(check);
    if (!failure || (best && failure->evidence <= best->failure.evidence)) continue;
    best = {std::move(draft), std::move(source), std::move(*failure)};
    operations = static_cast<std::uint32_t>(programs.operations());
    if (best->failure.evidence == Evidence{true, true, true}) break;
  }
  if (best) report.counterexample = present(std::move(*best), condition, profile);
  return report;
}

}  // namespace tickwise::fuzz::claims
