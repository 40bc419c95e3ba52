#include "fuzz/differential/warm_up.h"

#include <algorithm>
#include <utility>

namespace tickwise::fuzz {
namespace {

constexpr std::size_t kMostTurns = 2048;
constexpr std::size_t kTurnsAtOnce = 64;

// The first of many turns in a new worker in which the trial differs.
std::optional<std::size_t> first_differing_turn(Comparer& comparer, const Trial& trial,
                                                const auto& should_stop) {
  if (comparer.compare_after({}, trial).front().differs()) return 0;
  for (std::size_t turn = 1; turn < kMostTurns; turn += kTurnsAtOnce) {
    const auto runs = comparer.compare(std::vector(kTurnsAtOnce, trial), Process::Worker);
    const auto first = std::ranges::find_if(runs, &Comparison::differs);
    if (first != runs.end()) return turn + static_cast<std::size_t>(first - runs.begin());
    if (turn > kMostTurns / 2 && should_stop()) break;
  }
  return std::nullopt;
}

std::vector<Repetition> folded(std::vector<oracle::Job> jobs) {
  std::vector<Repetition> sequence;
  for (oracle::Job& job : jobs) {
    if (!sequence.empty() && sequence.back().job.source == job.source &&
        sequence.back().job.schedule == job.schedule) {
      ++sequence.back().times;
    } else {
      sequence.push_back({std::move(job)});
    }
  }
  return sequence;
}

// Delta debugging: takes out halves, then quarters and so on.
// https://www.st.cs.uni-saarland.de/papers/tse2002/
void shorten(std::vector<oracle::Job>& jobs, const auto& suffices, const auto& should_stop) {
  for (std::size_t piece = (jobs.size() + 1) / 2; piece > 0; piece /= 2) {
    for (std::size_t start = 0; start < jobs.size();) {
      if (should_stop()) return;
      std::vector<oracle::Job> rest = jobs;
      const auto first = rest.begin() + static_cast<std::ptrdiff_t>(start);
      rest.erase(first, first + static_cast<std::ptrdiff_t>(std::min(piece, jobs.size() - start)));
      if (suffices(rest)) {
        jobs = std::move(rest);
      } else {
        start += piece;
      }
    }
  }
}

}  // namespace

std::optional<std::vector<Repetition>> find_warm_up(Comparer& comparer, const Trial& trial,
                                                    std::vector<oracle::Job> history,
                                                    const std::function<bool()>& should_stop) {
  const std::optional<std::size_t> repeats = first_differing_turn(comparer, trial, should_stop);
  if (repeats == 0) return std::vector<Repetition>();
  const auto suffices = [&](std::span<const oracle::Job> jobs) {
    return comparer.compare_after(jobs, trial).front().differs();
  };
  const bool history_will_do = (!repeats || !should_stop()) && suffices(history);
  if (history_will_do) shorten(history, suffices, should_stop);
  if (history_will_do && (!repeats || history.size() < *repeats)) return folded(std::move(history));
  if (repeats) return std::vector<Repetition>{{trial.job, *repeats}};
  return std::nullopt;
}

bool differs_after(Comparer& comparer, std::span<const Repetition> warm_up, const Trial& trial) {
  std::vector<oracle::Job> jobs;
  for (const auto& [job, times] : warm_up) jobs.insert(jobs.end(), times, job);
  // A fault that comes by chance, or with an optimiser's timing, need not keep to its turn.
  const std::size_t turns = std::max<std::size_t>(jobs.size(), 1) * 4;
  return std::ranges::any_of(comparer.compare_after(jobs, trial, std::min(turns, kMostTurns)),
                             &Comparison::differs);
}

}  // namespace tickwise::fuzz
