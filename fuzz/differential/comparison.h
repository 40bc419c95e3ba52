// Holding one run of a real runtime against the model.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/model.h"
#include "oracle/oracle.h"

namespace tickwise::fuzz {

// How a runtime parts from the model, from the mildest to the gravest.
enum class Symptom : std::uint8_t { Order, Lines, ExitCode, Crash, Hang };

// "order", "lines", "exit-code", "crash" or "hang".
std::string_view name_of(Symptom symptom);

// What a run is held to. With `Effects`, a step may take more or fewer jobs than it should.
enum class Compared : std::uint8_t { Order, Effects };

// A run to make on a runtime, with the model's prediction.
struct Trial {
  std::shared_ptr<const Program> program;
  oracle::Job job;
  Run predicted;
  bool exact = true;  // otherwise any permitted order will do
};

struct Comparison {
  enum class Result : std::uint8_t {
    Agrees,
    Differs,
    Inconclusive,
    Unforced,       // the oracle cannot bring the schedule about
    Old,            // it differs, and the last good build prints the same
    Untransformed,  // the transform refuses the program
  };

  Result result = Result::Agrees;
  std::string reason;      // Inconclusive and Unforced: why. Agrees: what was left out
  std::string_view limit;  // the field of Limits that was the reason, if one was
  Compared compared = Compared::Order;
  Symptom symptom = Symptom::Order;  // Differs
  Output expected;                   // Differs: the prediction, or the nearest permitted order
  std::string expected_errors;       // what the program writes to standard error in that run
  std::string_view deviation;        // Differs: the known deviation that explains it, if any
  oracle::Observation observed;
  std::optional<Schedule> schedule;  // absent for the real clock
  // Differs, where there is a last good build: what that printed, and whether the model permits it.
  std::optional<oracle::Observation> on_last_good;
  bool last_good_agrees = false;

  [[nodiscard]] bool differs() const { return result == Result::Differs; }
};

// Of a comparison whose run did not print `expected`.
Symptom symptom_of(const Output& expected, const Comparison& comparison);

// The profile that a runtime is held to: its own version's, or for Bun and Deno that of the
// Node that they name.
Profile profile_of(const oracle::RuntimeInfo& runtime);

enum class Process : std::uint8_t { Worker, Fresh };

// The model under one profile, beside one runtime.
class Comparer {
 public:
  Comparer(oracle::Oracle& oracle, Profile profile, const Limits& limits = {},
           Compared compared = Compared::Order);

  [[nodiscard]] Comparer with_profile(Profile profile) const {
    return {*oracle_, std::move(profile), limits_, compared_};
  }
  // What this profile permits is then no difference either.
  void also_accept(Profile profile) { also_accepted_.push_back(std::move(profile)); }

  // One comparison for each trial. A trial whose prediction did not finish is not run.
  std::vector<Comparison> compare(std::span<const Trial> trials, Process process);

  // Its two halves.
  std::vector<oracle::Observation> observe(std::vector<oracle::Job> jobs, Process process);
  [[nodiscard]] Comparison assess(const Trial& trial, oracle::Observation observed) const;

  // What the worker has run lately, the oldest first.
  [[nodiscard]] const std::deque<oracle::Job>& history() const { return *history_; }
  // Compares the trial after `warm_up` has run, in a new worker. It has `copies` turns there.
  std::vector<Comparison> compare_after(std::span<const oracle::Job> warm_up, const Trial& trial,
                                        std::size_t copies = 1);

  // Judges someone's own program in fresh processes: on the ideal schedule where the runtime can be
  // held to it, and on the real clock. Gives the first difference, if any. `job.goal` is ignored.
  // `timeout` is the oracle's: a program that waits for much of it is not taken to hang.
  Comparison diff(std::shared_ptr<const Program> program, oracle::Job job,
                  std::chrono::milliseconds timeout = oracle::RuntimeOptions().timeout);

  // Replays each order's schedule in a fresh process. `Agrees` confirms the order.
  std::vector<Comparison> confirm(const std::shared_ptr<const Program>& program,
                                  const oracle::Job& job, std::span<const Order> orders);

  // Whether the runtime prints what a schedule dictates, rather than any permitted order.
  [[nodiscard]] bool follows_schedules() const;
  [[nodiscard]] const oracle::RuntimeInfo& runtime() const { return oracle_->info(); }
  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] Compared compared() const { return compared_; }

 private:
  [[nodiscard]] Comparison assess_order(const Trial& trial, oracle::Observation observed) const;
  [[nodiscard]] bool is_right_by_other_rules(const Trial& trial,
                                             const Comparison& difference) const;
  void weigh_effects(const Trial& trial, Comparison& difference) const;
  [[nodiscard]] std::optional<std::string_view> known_cause(
      const Program& program, const Output& observed, std::optional<std::string_view> errors) const;
  [[nodiscard]] oracle::Job loading_as(const Program& program, oracle::Job job) const;
  std::vector<Comparison> confirm_by_chance(const std::shared_ptr<const Program>& program,
                                            const oracle::Job& job, std::span<const Order> orders);

  oracle::Oracle* oracle_;
  std::shared_ptr<std::deque<oracle::Job>> history_ = std::make_shared<std::deque<oracle::Job>>();
  Profile profile_;
  std::vector<Profile> also_accepted_;
  Limits limits_;
  Compared compared_;
};

}  // namespace tickwise::fuzz
