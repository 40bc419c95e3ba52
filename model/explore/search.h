#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/explore/machine.h"
#include "model/explore/symbolic_clock.h"
#include "model/explore/visited_states.h"

namespace tickwise::explore {

// What is left of Limits::paths, for all the searches that answer one question. A path counts as
// one, and a long one as more, so that the limit bounds the time taken.
struct SearchBudget {
  explicit SearchBudget(const Limits& limits) : left(static_cast<double>(limits.paths)) {}

  double left;
};

// The decisions along a path, and the policy under which they arise.
struct Path {
  std::vector<Choices::Decision> decisions;
  ReadPolicy policy;
};

struct SearchOptions {
  std::optional<std::int64_t> stall_ms;  // most paths that need more are left out
  // If given, only paths that print this come to an end. It must outlive the search.
  const Output* target = nullptr;
  std::optional<std::string_view> target_errors;  // its standard error, where that was seen
  // A loop that turns until a timer is due has paths of every length.
  std::uint64_t most_steps = 0;
  // Then most paths are endless too, so the search stops at the first that it cannot finish.
  bool ideal_is_endless = false;
  Preference preference = Preference::Likeliest;
  Path first_path;
  // It stops once it has taken so many paths from the budget, unless it is told to persist.
  std::optional<double> patience;
  // Records each path's trace, and so merges no paths: two that meet may have come different ways.
  bool keeps_traces = false;
};

// Walks the paths of a program, depth first.
class Search {
 public:
  Search(const Program& program, const HostFactory& host, const Limits& limits,
         SearchBudget& budget, SearchOptions options);

  // Runs on to the end of the next path that finishes or is endless. False when none is left, or
  // the budget is spent.
  bool next();
  [[nodiscard]] const Machine& machine() const { return machine_; }
  [[nodiscard]] const Timeline& timeline() const { return clock_.timeline(); }

  void persist() { options_.patience.reset(); }
  [[nodiscard]] bool has_lost_patience() const { return has_lost_patience_; }

  // By default a state is explored once. After this, those on the way to the present end will be
  // explored again when reached by other paths, which may be cheaper.
  void reopen_path();

  // Takes so many paths from the budget, and tells whether any is left.
  bool charge(double paths);

  // Why paths may have been missed.
  [[nodiscard]] const std::optional<Problem>& gap() const { return gap_; }
  // Whether a path was cut short for meeting another. No output is lost by that, but a cheaper way
  // to one may be.
  [[nodiscard]] bool has_merged_paths() const {
    return has_merged_paths_ || clock_.has_skipped_idling();
  }
  // The path that followed the target furthest.
  [[nodiscard]] Path nearest_path() const { return {nearest_path_, clock_.policy}; }

 private:
  struct Checkpoint {
    Machine::Snapshot machine;
    SymbolicClock::Snapshot clock;
    PrintedDigest printed;
    std::size_t position = 0;  // among the decisions
    std::uint64_t steps = 0;
    std::size_t bytes_so_far = 0;
  };

  struct Visit {
    VisitedStates::Id id = 0;
    std::size_t position = 0;
  };

  bool follow_path_or_begin_again();
  bool follow_path();
  bool goes_on_between_steps(bool has_run_code);
  bool accepts_end();
  bool has_left_target();
  void note_departure(std::size_t shared_bytes);
  bool is_covered();
  void save_checkpoint();
  bool backtrack();
  void return_to_checkpoint();
  void note_gap(Problem problem);

  const Limits& limits_;
  SearchBudget& budget_;
  SearchOptions options_;
  Choices choices_;
  SymbolicClock clock_;
  Machine machine_;
  PrintedDigest printed_;
  VisitedStates visited_;
  std::vector<Visit> visited_on_path_;
  std::vector<Checkpoint> checkpoints_;  // those past the count are kept for their buffers
  std::size_t checkpoint_count_ = 0;
  std::uint64_t steps_ = 0;  // of the host, on this path
  std::uint64_t paths_ = 0;
  double spent_ = 0;  // of the budget
  std::uint64_t own_work_ = 0;
  std::uint64_t charged_work_ = 0;
  std::size_t forget_at_ = 0;
  std::size_t matched_bytes_ = 0;
  std::optional<std::size_t> nearest_bytes_;
  std::vector<Choices::Decision> nearest_path_;
  std::optional<Problem> gap_;
  bool has_merged_paths_ = false;
  bool has_lost_patience_ = false;
};

Problem variable_order_problem(std::string_view assumption);

// How many steps of the host a search allows a path, given the ideal run and an output to reach.
std::uint64_t step_allowance(const Run& ideal, const Output* target);

}  // namespace tickwise::explore
