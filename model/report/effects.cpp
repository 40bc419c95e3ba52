#include "model/report/effects.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "model/explore/ideal_run.h"
#include "model/explore/scheduled_clock.h"
#include "model/report/divergence.h"

namespace tickwise::report {
namespace {

constexpr std::size_t kMostLines = 1'000;
constexpr std::size_t kMostRuns = 2'000;
constexpr std::size_t kMostJobsForStretches = 16;

// A text, and how many lines with that text came before.
using Line = std::pair<std::string, std::size_t>;

// A line's first word, which stays when its values change.
std::string label_of(std::string_view line) { return std::string(line.substr(0, line.find(' '))); }

class Transcript {
 public:
  explicit Transcript(const Output& output) {
    constexpr const char* kLabelOfExitCode = "\n";
    texts_[kLabelOfExitCode][std::to_string(output.exit_code)] = 1;
    for (const std::string_view view : lines_of(output.text)) {
      const std::string text(view);
      places_.emplace(Line(text, texts_[label_of(text)][text]++), places_.size());
    }
  }

  [[nodiscard]] std::size_t size() const { return places_.size(); }

  [[nodiscard]] bool has_once(const std::string& text) const {
    return !places_.contains({text, 1});
  }

  // The labels of the lines that one has more often than the other.
  [[nodiscard]] std::set<std::string> changes_from(const Transcript& other) const {
    Texts unshared;
    std::ranges::set_symmetric_difference(texts_, other.texts_,
                                          std::inserter(unshared, unshared.end()));
    std::set<std::string> labels;
    for (const auto& [label, texts] : unshared) labels.insert(label);
    return labels;
  }

  // Whether it has both lines, in this order.
  [[nodiscard]] bool has_in_order(const Line& first, const Line& second) const {
    const auto one = places_.find(first);
    const auto other = places_.find(second);
    return one != places_.end() && other != places_.end() && one->second < other->second;
  }

  // The pairs of lines, in its own order, that the other has the other way round.
  [[nodiscard]] std::vector<std::pair<const Line*, const Line*>> swapped_in(
      const Transcript& other) const {
    std::vector<std::pair<const Line*, const Line*>> pairs;
    for (const auto& [earlier, place] : places_) {
      for (const auto& [later, later_place] : places_) {
        if (place < later_place && other.has_in_order(later, earlier))
          pairs.emplace_back(&earlier, &later);
      }
    }
    return pairs;
  }

 private:
  // By label, how often each text comes.
  using Texts = std::map<std::string, std::map<std::string, std::size_t>>;

  Texts texts_;
  std::map<Line, std::size_t> places_;
};

// Each job alone. If they are few, then each stretch of them too, as two may do the same thing.
std::vector<LateJobs> ways_to_be_late(const Trace& trace) {
  std::vector<LateJobs> ways;
  for (const Event& event : trace) {
    if (event.type == Event::Type::Began && is_job(event.kind)) ways.push_back({event.task, 1});
  }
  const std::size_t jobs = ways.size();
  for (TaskId count = 2; count < jobs && jobs <= kMostJobsForStretches; ++count) {
    for (std::size_t i = 0; i + count <= jobs; ++i) ways.push_back({ways[i].first, count});
  }
  return ways;
}

Run run_with(LateJobs late, const Program& program, const Profile& profile, const Limits& limits) {
  const Schedule ideal;
  explore::ScheduledClock clock(ideal);
  return explore::run_on(clock, program, host_of(profile), limits, false, late);
}

}  // namespace

Effects compare_effects(const Program& program, const Profile& profile, const Output& observed,
                        const Limits& limits) {
  const Run ideal = run(program, profile, {.limits = limits, .trace = true});
  const std::vector<LateJobs> ways = ways_to_be_late(ideal.trace);
  const Transcript expected(ideal.output);
  const Transcript seen(observed);
  if (!ideal.variable_spans.empty() || ways.size() > kMostRuns || expected.size() > kMostLines)
    return Effects::Unknown;

  std::set<std::string> changes = seen.changes_from(expected);
  auto swaps = expected.swapped_in(seen);
  const bool has_same_lines = changes.empty();
  std::set<std::string> racing;  // the labels that some late job changes
  for (const LateJobs way : ways) {
    if (changes.empty() && swaps.empty()) break;
    const Run late = run_with(way, program, profile, limits);
    if (!late.finished()) return Effects::Unknown;
    if (late.output == ideal.output) continue;
    const Transcript other(late.output);
    racing.merge(other.changes_from(expected));
    const std::set<std::string> unlike = other.changes_from(seen);
    std::erase_if(changes, [&](const std::string& label) { return !unlike.contains(label); });
    std::erase_if(swaps,
                  [&](const auto& pair) { return other.has_in_order(*pair.second, *pair.first); });
  }
  if (changes.empty() && swaps.empty()) return Effects::Same;

  if (!std::ranges::includes(racing, changes)) return Effects::Changed;
  // It may take several late jobs to swap two lines once a race has gone the other way, or to
  // overtake a line that several jobs print.
  const auto is_of_steady_lines = [&](const auto& pair) {
    return expected.has_once(pair.first->first) && !racing.contains(label_of(pair.first->first)) &&
           !racing.contains(label_of(pair.second->first));
  };
  return has_same_lines && std::ranges::any_of(swaps, is_of_steady_lines) ? Effects::Changed
                                                                          : Effects::Unknown;
}

}  // namespace tickwise::report
