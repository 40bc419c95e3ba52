#include "model/report/forks.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>
#include <utility>

namespace tickwise::report {
namespace {

using explain::Step;

bool only_passes_time(Step::Type type) {
  return type == Step::Type::Phase || type == Step::Type::Wait || type == Step::Type::BusyWait ||
         type == Step::Type::Stall || type == Step::Type::Folded;
}

}  // namespace

void ForkFinder::add(std::size_t order, const explain::Explanation& explanation) {
  Path path{.order = order};
  std::map<explain::TaskNumber, const Step*> queued_at;
  std::size_t number = 0;
  for (const Step& step : explanation.steps) {
    ++number;
    if (step.type == Step::Type::Stall) {
      path.stalls.push_back(
          {.step = number, .acts_before = path.acts.size(), .milliseconds = step.amount});
    }
    if (only_passes_time(step.type)) continue;
    if (step.type == Step::Type::Queue) queued_at[*step.subject] = &step;
    Act& act = path.acts.emplace_back(Act{.step = number,
                                          .type = step.type,
                                          .running = step.running,
                                          .subject = step.subject,
                                          .line = step.position.line,
                                          .action = step.action,
                                          .code = step.code});
    if (act.code.ends_with('\n')) act.code.pop_back();
    if (step.type != Step::Type::Begin) continue;
    const explain::Task& task = explanation.tasks[*step.running];
    act.begun = {.kind = task.kind};
    if (const Step* start = queued_at[*step.running]; start != nullptr && task.due_ms) {
      act.begun->delay_ms = *task.due_ms - start->clock_ms;
      act.begun->is_from_startup = start->phase == Phase::Startup;
    }
  }
  paths_.insert(std::ranges::upper_bound(paths_, order, {}, &Path::order), std::move(path));
}

std::vector<std::size_t> ForkFinder::orders() const {
  std::vector<std::size_t> numbers(paths_.size());
  std::ranges::transform(paths_, numbers.begin(), &Path::order);
  return numbers;
}

bool ForkFinder::are_alike(const Act& one, const Act& other) const {
  return std::tie(one.type, one.running, one.subject, one.line, one.action) ==
             std::tie(other.type, other.running, other.subject, other.line, other.action) &&
         (text_varies_ || one.code == other.code);
}

std::vector<Fork> ForkFinder::forks_of(std::size_t order) const {
  const auto own = std::ranges::find(paths_, order, &Path::order);
  std::vector<Fork> forks;
  std::vector<const Path*> alike;
  alike.reserve(paths_.size());
  for (const Path& path : paths_) alike.push_back(&path);
  for (std::size_t shared = 1; shared < own->acts.size() && alike.size() > 1; ++shared) {
    std::erase_if(alike, [&](const Path* path) { return path->acts.size() <= shared; });
    const auto goes_on_like = [&](const Path& one) {
      return [&](const Path* other) { return are_alike(one.acts[shared], other->acts[shared]); };
    };
    std::vector<const Path*> sides;
    for (const Path* path : alike) {
      if (std::ranges::none_of(sides, goes_on_like(*path))) sides.push_back(path);
    }
    if (sides.size() == 1) continue;
    *std::ranges::find_if(sides, goes_on_like(*own)) = &*own;
    forks.push_back(fork_of(sides, *own, shared));
    std::erase_if(alike, [&](const Path* path) { return !goes_on_like(*own)(path); });
  }
  return forks;
}

Fork ForkFinder::fork_of(std::span<const Path* const> sides, const Path& own,
                         std::size_t shared) const {
  Fork fork{.after = own.acts[shared - 1].step};
  std::vector<Contender> contenders;
  for (const Path* side : sides) {
    const Act& act = side->acts[shared];
    fork.branches.push_back({.order = side->order,
                             .step = side->acts[shared - 1].step + 1,
                             .stall_step = deciding_stall(*side, sides, shared),
                             .action = act.action,
                             .code = act.code});
    if (act.begun) contenders.push_back(*act.begun);
  }
  const bool has_stall = std::ranges::any_of(
      fork.branches, [](const Branch& branch) { return branch.stall_step.has_value(); });
  fork.why = reason_for_race(host_, contenders, has_stall);
  return fork;
}

// The last one before the branch, apart from those that every side has.
std::optional<std::size_t> ForkFinder::deciding_stall(const Path& path,
                                                      std::span<const Path* const> sides,
                                                      std::size_t shared) {
  for (const Stall& stall : std::views::reverse(path.stalls)) {
    const auto lacks_it = [&](const Path* side) {
      return std::ranges::none_of(side->stalls, [&](const Stall& other) {
        return other.acts_before == stall.acts_before && other.milliseconds >= stall.milliseconds;
      });
    };
    if (stall.acts_before <= shared && std::ranges::any_of(sides, lacks_it)) return stall.step;
  }
  return std::nullopt;
}

}  // namespace tickwise::report
