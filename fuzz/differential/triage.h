// Decides which of many differences to investigate, in the time that there is for it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "fuzz/differential/finding_book.h"
#include "fuzz/differential/reproducer.h"
#include "fuzz/differential/stopwatch.h"

namespace tickwise::fuzz {

struct TriageOptions {
  FindingHooks hooks;
  std::vector<KnownFinding> known;
  // Cuts the work short. What has been reduced so far is still confirmed and reported.
  std::function<bool()> interrupted = [] { return false; };
  std::optional<double> seconds;  // that the run has
  double share_of_time = 0.4;
  // The tested build is the older one, and only what the other gets right is of interest.
  bool looks_for_fixes = false;
};

class Triage {
 public:
  Triage(Builds builds, std::uint64_t seed, TriageOptions options);
  Triage(const Triage&) = delete;
  Triage& operator=(const Triage&) = delete;

  // `programs` have been judged so far.
  void take(std::vector<Difference> differences, std::uint64_t programs);
  // The run ends. What nothing explains is still investigated, unless the run fails already.
  void finish();

  [[nodiscard]] FindingBook& book() { return book_; }
  [[nodiscard]] const std::deque<Finding>& findings() const { return book_.findings(); }
  // Differences that were counted and not reduced.
  [[nodiscard]] std::uint64_t unexamined() const { return unexamined_; }
  [[nodiscard]] double seconds() const { return seconds_; }

 private:
  // A difference that is gone once the features of earlier findings are taken out of its program.
  struct Suspect {
    Difference difference;
    Finding* likeliest;
  };
  struct Lineup {
    std::optional<Suspect> smallest;
    std::uint64_t turns = 0;
  };

  void work(bool is_last_chance);
  [[nodiscard]] bool is_out_of_time() const;
  [[nodiscard]] bool has_time() const;
  [[nodiscard]] bool can_wait(const Difference& difference) const;
  void examine_next();
  Finding* rule_out_known_causes(Difference& difference);
  void keep_suspect(Difference difference, Finding& likeliest);
  void investigate_a_suspect();
  bool investigate(Difference difference, bool must_conclude);

  Builds builds_;
  Reproducer reproducer_;
  TriageOptions options_;
  FindingBook book_;

  std::vector<Difference> waiting_;                             // the next is the last
  std::map<std::pair<std::string, Failure>, Lineup> suspects_;  // by finding and way of failing
  std::uint64_t programs_ = 0;
  std::uint64_t unexamined_ = 0;
  Stopwatch age_;
  double seconds_ = 0;
  double seconds_on_suspects_ = 0;
};

}  // namespace tickwise::fuzz
