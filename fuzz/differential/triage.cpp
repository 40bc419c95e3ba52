#include "fuzz/differential/triage.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <tuple>

#include "fuzz/differential/investigator.h"
#include "fuzz/differential/trials.h"

namespace tickwise::fuzz {
namespace {

constexpr std::size_t kMostWaiting = 256;
// A difference that an earlier finding seems to explain is reduced all the same, in case it has
// another cause. Behind an accepted finding that decides whether the run passes.
constexpr double kShareForSuspects = 0.15;
constexpr double kShareForSuspectsOfAccepted = 0.35;
constexpr double kLongestReductionSeconds = 60;
constexpr double kOvertimeSeconds = 3;
constexpr double kOvertimeSecondsForBrowsers = 20;

bool is_quick(const Difference& difference) {
  return difference.check != Check::Audit && difference.check != Check::RealClock;
}

// Small programs are the quickest to reduce, and what they show may explain the rest. Those that
// need a process for each run come last.
auto urgency(const Difference& difference) {
  return std::tuple(is_quick(difference), difference.comparison.last_good_agrees,
                    -std::ssize(difference.program.tree));
}

}  // namespace

Triage::Triage(Builds builds, std::uint64_t seed, TriageOptions options)
    : builds_(std::move(builds)),
      reproducer_(builds_, seed),
      options_(std::move(options)),
      book_(std::move(options_.hooks), std::move(options_.known), builds_.tested().profile()) {}

void Triage::take(std::vector<Difference> differences, std::uint64_t programs) {
  std::ranges::move(differences, std::back_inserter(waiting_));
  std::ranges::stable_sort(waiting_, {}, urgency);
  programs_ = programs;
  work(false);
  if (waiting_.size() > kMostWaiting) {
    unexamined_ += waiting_.size() - kMostWaiting;
    waiting_.erase(waiting_.begin(), waiting_.end() - kMostWaiting);
  }
  book_.review_flaky(programs_);
}

void Triage::finish() {
  work(true);
  book_.review_flaky(programs_);
  unexamined_ += std::exchange(waiting_, {}).size();
}

bool Triage::is_out_of_time() const {
  const bool is_browser = builds_.tested().runtime().is_browser();
  const bool is_settled = book_.fails_the_run() || options_.looks_for_fixes;
  const double overtime = is_browser ? kOvertimeSecondsForBrowsers : kOvertimeSeconds;
  return options_.interrupted() ||
         (options_.seconds && age_.seconds() > *options_.seconds + (is_settled ? 0 : overtime));
}

// Nothing is more pressing than the first finding.
bool Triage::has_time() const {
  const bool needs_first = book_.findings().empty() && !options_.looks_for_fixes;
  return needs_first || seconds_ < options_.share_of_time * age_.seconds();
}

// Bun and Deno have many differences that the worker reduces in a fraction of the time.
bool Triage::can_wait(const Difference& difference) const {
  const oracle::RuntimeInfo& runtime = builds_.tested().runtime();
  return !is_quick(difference) && runtime.imitates_node() && runtime.has_worker &&
         age_.seconds() < options_.seconds.value_or(0) / 2;
}

void Triage::work(bool is_last_chance) {
  while (!is_out_of_time() && (is_last_chance || has_time())) {
    const Stopwatch stopwatch;
    const double share = book_.has_accepted() ? kShareForSuspectsOfAccepted : kShareForSuspects;
    const bool has_suspect = std::ranges::any_of(
        suspects_, [](const auto& entry) { return entry.second.smallest.has_value(); });
    // Suspects get their share even where there is always more to examine.
    if (has_suspect && seconds_on_suspects_ < share * age_.seconds() &&
        (waiting_.empty() || seconds_on_suspects_ < seconds_ / 3)) {
      investigate_a_suspect();
      seconds_on_suspects_ += stopwatch.seconds();
    } else if (!waiting_.empty() && (is_last_chance || !can_wait(waiting_.back()))) {
      examine_next();
    } else {
      return;
    }
    seconds_ += stopwatch.seconds();
  }
}

void Triage::examine_next() {
  Difference difference = std::move(waiting_.back());
  waiting_.pop_back();
  if (Finding* likeliest = rule_out_known_causes(difference)) {
    keep_suspect(std::move(difference), *likeliest);
  } else if (!investigate(std::move(difference), !book_.fails_the_run())) {
    ++unexamined_;
  }
}

// Takes from the program one feature of each known cause that it could have. If it still differs it
// has another cause, and stays so, which keeps the reducer from sliding to a known one. Otherwise
// this gives the likeliest known cause.
Finding* Triage::rule_out_known_causes(Difference& difference) {
  if (!difference.comparison.deviation.empty()) return nullptr;
  Finding* likeliest = nullptr;
  Features removed = 0;
  for (Finding& finding : book_.findings()) {
    if (!finding.cause.name.empty()) continue;
    const auto take_out = [&](Features features) {
      if (!includes(difference.program.source.features, features)) return;
      // With no feature to take away, only the way of failing can tell it apart.
      if (features == 0 && finding.cause.failure != Failure::of(difference.comparison)) return;
      if (likeliest == nullptr || finding.hits > likeliest->hits) likeliest = &finding;
      if ((features & removed) == 0) removed |= std::bit_floor(features);
    };
    take_out(finding.cause.features);
    std::ranges::for_each(finding.other_features, take_out);
  }
  if (removed == 0) return likeliest;
  auto rest = reproducer_.try_instead(without(difference.program.tree, removed), difference);
  if (!rest) return likeliest;
  difference = std::move(*rest);
  return nullptr;
}

void Triage::keep_suspect(Difference difference, Finding& likeliest) {
  ++likeliest.hits;
  ++unexamined_;
  std::optional<Suspect>& kept =
      suspects_[{likeliest.id, Failure::of(difference.comparison)}].smallest;
  if (!kept || urgency(difference) > urgency(kept->difference))
    kept = {std::move(difference), &likeliest};
}

// Each way of failing gets its turn, so that a rare one is not lost among the common.
void Triage::investigate_a_suspect() {
  auto& [kept, turns] =
      std::ranges::min_element(suspects_, {}, [](const auto& entry) {
        const auto& [suspect, times] = entry.second;
        return std::tuple(!suspect, !suspect || !is_quick(suspect->difference), times);
      })->second;
  Suspect suspect = std::exchange(kept, std::nullopt).value();
  ++turns;
  if (!investigate(std::move(suspect.difference), false)) return;
  --suspect.likeliest->hits;
  --unexamined_;
}

// Tells whether it came to an end.
bool Triage::investigate(Difference difference, bool must_conclude) {
  if (options_.looks_for_fixes && !difference.comparison.last_good_agrees) return true;
  must_conclude &= !options_.looks_for_fixes;
  // Short of the first finding, no one reduction may take more than a part of the run.
  const oracle::RuntimeInfo& runtime = builds_.tested().runtime();
  const bool is_dear = !is_quick(difference) && runtime.imitates_node() && runtime.has_worker;
  const double allowance = options_.seconds && (!must_conclude || is_dear)
                               ? std::max(*options_.seconds * options_.share_of_time / 3, 2.0)
                               : kLongestReductionSeconds;
  const Stopwatch stopwatch;
  const auto should_stop = [&] {
    return is_out_of_time() || stopwatch.seconds() > std::min(allowance, kLongestReductionSeconds);
  };
  const Difference original = difference;
  const Finding* finding = Investigator(reproducer_, book_, should_stop, must_conclude)
                               .investigate(std::move(difference));
  if (finding == nullptr) return false;
  // An accepted cause excuses a program only if nothing is left once it is taken out.
  const Features cause = finding->cause.features & original.program.source.features;
  if (finding->is_accepted && cause != 0) {
    auto rest =
        reproducer_.try_instead(without(original.program.tree, std::bit_floor(cause)), original);
    if (rest) waiting_.push_back(std::move(*rest));
  }
  return true;
}

}  // namespace tickwise::fuzz
