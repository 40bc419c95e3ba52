// From many differences to a few findings: confirmed, reduced and one for each cause.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fuzz/differential/finding_book.h"
#include "fuzz/differential/likeness.h"
#include "fuzz/differential/stopwatch.h"
#include "fuzz/generate/random.h"

namespace tickwise::fuzz {

struct TriageHooks {
  FindingHooks findings;
  // Cuts the work short. What has been reduced so far is still confirmed and reported.
  std::function<bool()> interrupted = [] { return false; };
  // No further reduction starts once there is a finding that fails the run.
  std::function<bool()> out_of_time = [] { return false; };
};

class Triage {
 public:
  Triage(Comparer& comparer, std::uint64_t seed, TriageHooks hooks);

  void take(std::vector<Difference> differences);

  [[nodiscard]] const std::vector<Finding>& findings() const { return book_.findings(); }

 private:
  // What it takes for an edited program to count as showing a difference.
  enum class Evidence : std::uint8_t { OneRun, EachOfSeveralRuns, AnyOfSeveralRuns };

  void count_deviation(Difference difference);
  std::optional<std::size_t> find_alike(std::span<const Specimen> candidates, Difference& like,
                                        Process process, Evidence evidence = Evidence::OneRun);
  [[nodiscard]] bool is_left_to_chance(const Difference& difference) const;
  bool shows_each_time(const Trial& trial, const Likeness& likeness, Process process);
  bool is_intermittent(const Difference& difference, Process process);
  Comparison run_again(const Difference& difference, Process process);
  bool shows_again(Difference& difference, Process process);
  Finding* rule_out_known_causes(Difference& difference);
  void steady(Difference& difference);
  bool reduce_program(Difference& difference, Process process);
  void reduce_schedule(Difference& difference);
  bool investigate(Difference difference, const std::string& original_source);

  Comparer* comparer_;
  Random random_;
  TriageHooks hooks_;
  FindingBook book_;
  Stopwatch age_;
  double seconds_on_repeats_ = 0;  // in investigations that found nothing new
};

}  // namespace tickwise::fuzz
