// The differential step: whatever supplies programs, a generator or a guided search, hands them to
// this one at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fuzz/differential/refusals.h"
#include "fuzz/differential/triage.h"

namespace tickwise::fuzz {

struct CheckTally {
  std::uint64_t programs = 0;
  std::uint64_t runs = 0;
  std::uint64_t inconclusive = 0;
  std::uint64_t differences = 0;
  double seconds = 0;  // without the triage of its differences
};

struct Tally {
  std::uint64_t programs = 0;  // judged on the runtime
  std::uint64_t inconclusive = 0;
  std::uint64_t thread_races = 0;
  std::uint64_t old = 0;  // programs that differ as they do on the last good build
  std::map<std::string, std::uint64_t> inconclusive_reasons;
  std::uint64_t untransformed = 0;  // programs that the transform refused
  std::string first_refusal;
  PerCheck<CheckTally> checks{};
  // At [i][j], for j <= i: the judged programs that used both the i-th and the j-th feature.
  std::array<std::array<std::uint64_t, feature::kCount>, feature::kCount> feature_pairs{};
};

struct StepOptions {
  // It divides its time among these, or all if there is none, as far as the runtime allows.
  std::vector<Check> checks;
  std::uint64_t seed = 1;
  std::uint64_t audit_every = 10'000;  // programs
  TriageOptions triage;
  // With a last good build: gets each fault of that one's that the tested build does not have.
  std::function<void(const Finding&)> report_fix = [](const Finding&) {};
};

class Step {
 public:
  Step(Builds builds, StepOptions options);

  // Runs the model on the program and queues it. The runtime gets the queue when it is full.
  void submit(Tree tree, std::uint64_t index);
  // The same for a program that `predict` has already run.
  void submit(TestProgram program, Trial ideal, std::uint64_t index);
  // The same with trials that are not the ones that the check would plan.
  void submit_trials(TestProgram program, std::vector<Trial> trials, std::uint64_t index);
  // Judges whatever is queued.
  void flush();
  // The same at the end of the run.
  void finish();

  // Those that are counted in the tally, or will be.
  [[nodiscard]] std::uint64_t programs_taken() const {
    return tally_.programs + tally_.inconclusive + tally_.untransformed + queue_.size();
  }
  [[nodiscard]] const std::vector<Check>& checks() const { return checks_; }
  [[nodiscard]] const Tally& tally() const { return tally_; }
  // What the transform refuses. It is taken out of each program that is submitted.
  [[nodiscard]] Features refused_features() const { return refusals_.features(); }
  [[nodiscard]] std::uint64_t audit_every() const { return audit_every_; }
  [[nodiscard]] const std::deque<Finding>& findings() const { return triage_.findings(); }
  [[nodiscard]] Triage& triage() { return triage_; }
  [[nodiscard]] const Triage& triage() const { return triage_; }

 private:
  struct Queued {
    TestProgram program;
    std::uint64_t index = 0;
    std::size_t trials = 0;
  };

  void judge_queue(bool is_repeat);
  bool count(Queued& queued, std::span<Comparison> comparisons, bool is_repeat,
             std::vector<Difference>& differences);
  void offer_for_audit(Queued& queued);
  void audit();
  void look_for_fixes(std::span<const Comparison> comparisons);
  [[nodiscard]] Check most_overdue_check() const;

  Builds builds_;
  std::uint64_t audit_every_;
  std::vector<Check> checks_;
  double patience_;  // multiplies the times that size a batch
  Random random_;
  Triage triage_;
  std::optional<Triage> fixes_;
  Tally tally_;
  Refusals refusals_;

  Check check_;  // of the queue
  std::vector<Queued> queue_;
  std::vector<Trial> trials_;
  std::optional<Stopwatch> batch_age_;  // since its first program
  PerCheck<std::size_t> batch_sizes_{};
  std::uint64_t batches_ = 0;
  // Of the programs that agreed in the worker, the one with most features that audits have yet to
  // see.
  std::optional<Queued> to_audit_;
  Features audited_ = 0;
  std::uint64_t audits_ = 0;
  std::uint64_t with_one_order_ = 0;  // in a row
};

}  // namespace tickwise::fuzz
