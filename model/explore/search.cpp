#include "model/explore/search.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/explore/work.h"
#include "model/trace/text_matching.h"

namespace tickwise::explore {
namespace {

// Remembering states costs more than it saves in a search smaller than this.
constexpr std::uint64_t kPathsBeforeMerging = 64;
constexpr std::uint64_t kStepsBeforeMerging = 200;
// A checkpoint with no decision before it pays once it saves this many of the interpreter's steps.
constexpr std::uint64_t kStepsWorthACheckpoint = 100;
constexpr std::size_t kSmallZone = 16;

}  // namespace

std::uint64_t step_allowance(const Run& ideal, const Output* target) {
  const std::uint64_t usual = ideal.finished() ? ideal.loop_steps : 0;
  const auto lines = target == nullptr ? 0 : std::ranges::count(target->text, '\n');
  return 400 + (8 * (usual + static_cast<std::uint64_t>(lines)));
}

Search::Search(const Program& program, const HostFactory& host, const Limits& limits,
               SearchBudget& budget, SearchOptions options)
    : limits_(limits),
      budget_(budget),
      options_(std::move(options)),
      clock_(choices_, options_.stall_ms, options_.preference, limits),
      machine_(program, host, limits, clock_, options_.keeps_traces),
      forget_at_(kSmallZone) {
  choices_.decisions = options_.first_path.decisions;
  clock_.policy = options_.first_path.policy;
  if (!limits.shortcuts.spent_reads) clock_.policy.keeps_spent = true;
  if (options_.target != nullptr) choices_.is_dead_end = [this] { return has_left_target(); };
  save_checkpoint();
}

bool Search::next() {
  while (paths_++ == 0 || backtrack()) {
    has_lost_patience_ = options_.patience && spent_ > *options_.patience;
    if (has_lost_patience_ || !charge(1)) return false;
    if (follow_path_or_begin_again()) return true;
  }
  return false;
}

bool Search::follow_path_or_begin_again() {
  while (true) {
    try {
      const bool has_ended = follow_path();
      if (clock_.policy.pins || !clock_.has_declined_to_pin() || !machine_.is_steered_by_chance()) {
        return has_ended;
      }
      clock_.policy.pins = true;
    } catch (const Zone::Removed&) {
      clock_.policy.keeps_spent = true;
    } catch (const Stop& stop) {  // from the clock, between two steps
      note_gap({.status = stop.status, .message = stop.message, .limit = stop.limit});
      return false;
    }
    choices_.decisions.clear();
    checkpoint_count_ = 1;
    return_to_checkpoint();
    visited_.forget_all();
    nearest_bytes_.reset();
    nearest_path_.clear();
    gap_.reset();
  }
}

bool Search::follow_path() {
  while (true) {
    const std::uint64_t before = machine_.agent().steps;
    const bool goes_on = machine_.step();
    const std::uint64_t taken = machine_.agent().steps - before;
    own_work_ += taken * kWorkOfAStep;
    if (machine_.has_variable_order()) {
      note_gap(variable_order_problem(machine_.assumption()));
      // What follows from an assumption can happen, though other things can too.
      if (machine_.is_steered_by_chance()) return false;
    }
    if (has_left_target()) return false;
    if (!goes_on) return accepts_end();
    if (!goes_on_between_steps(taken > 1)) return false;
  }
}

bool Search::goes_on_between_steps(bool has_run_code) {
  if (++steps_ > options_.most_steps) {
    // With no choice on it, this is the ideal path and the only one.
    if (options_.ideal_is_endless && choices_.decisions.empty()) return false;
    note_gap({.status = Status::Limit,
              .message = "the loop can turn any number of times, so a search has no end"});
    return false;
  }
  clock_.end_step();
  if (!charge(0) || (has_run_code && is_covered())) return false;
  const Checkpoint& last = checkpoints_[checkpoint_count_ - 1];
  if (choices_.position > last.position ||
      machine_.agent().steps > last.machine.steps + kStepsWorthACheckpoint) {
    save_checkpoint();
  }
  return true;
}

bool Search::accepts_end() {
  const Problem& problem = machine_.problem();
  if (problem.status != Status::Finished && problem.status != Status::Endless) {
    note_gap(problem);
    return false;
  }
  if (options_.target == nullptr) return true;
  const Recorder& printed = machine_.recorder();
  const Agreement agreement = compare_text(printed.text, printed.spans, options_.target->text);
  if (agreement.is_whole && problem.status == Status::Finished &&
      machine_.exit_code() == options_.target->exit_code &&
      (!options_.target_errors || matches_errors(printed.errors, *options_.target_errors))) {
    return true;
  }
  note_departure(agreement.shared_bytes);
  return false;
}

bool Search::has_left_target() {
  if (options_.target == nullptr) return false;
  const Recorder& printed = machine_.recorder();
  const std::string_view text = printed.text;
  const std::string_view target = options_.target->text;
  if (printed.spans.empty() &&
      target.substr(matched_bytes_).starts_with(text.substr(matched_bytes_))) {
    matched_bytes_ = text.size();
    return false;
  }
  if (printed.spans.empty() && nearest_bytes_ >= text.size()) return true;
  own_work_ += text.size();
  const Agreement agreement = compare_text(text, printed.spans, target);
  if (!agreement.is_prefix) note_departure(agreement.shared_bytes);
  return !agreement.is_prefix;
}

void Search::note_departure(std::size_t shared_bytes) {
  if (nearest_bytes_ && *nearest_bytes_ >= shared_bytes) return;
  nearest_bytes_ = shared_bytes;
  nearest_path_ = choices_.decisions;
}

bool Search::is_covered() {
  const bool merges = limits_.shortcuts.state_merging && !options_.keeps_traces &&
                      !choices_.is_replaying() && !choices_.decisions.empty() &&
                      (paths_ > kPathsBeforeMerging || steps_ > kStepsBeforeMerging);
  const bool forgets = clock_.zone().size() > forget_at_;
  if (!merges && !forgets) return false;
  const StateKey key = key_of(machine_, clock_, printed_);
  own_work_ += key.work * kWorkOfAField;
  if (merges) {
    const std::optional<VisitedStates::Id> id = visited_.visit(key, clock_);
    has_merged_paths_ = has_merged_paths_ || !id;
    if (!id) return true;
    visited_on_path_.push_back({.id = *id, .position = choices_.position});
  }
  if (forgets) {
    clock_.forget_all_but(key.variables);
    forget_at_ = std::max(kSmallZone, clock_.zone().size() + 8);
  }
  return false;
}

void Search::reopen_path() {
  for (const Visit& visit : visited_on_path_) visited_.withdraw(visit.id);
}

void Search::save_checkpoint() {
  // The first is the only one that must stay; a later one with the same position is just better.
  if (checkpoint_count_ > 1 && checkpoints_[checkpoint_count_ - 1].position == choices_.position) {
    --checkpoint_count_;
  }
  const std::size_t zone = clock_.zone().size();
  const std::size_t bytes = machine_.agent().heap.bytes_in_use() + (zone * zone * sizeof(double));
  const std::size_t held =
      checkpoint_count_ == 0 ? 0 : checkpoints_[checkpoint_count_ - 1].bytes_so_far;
  // Without one, going back only means running more of the path again.
  if (checkpoint_count_ != 0 && held + bytes > limits_.heap_bytes / 4) return;
  if (checkpoint_count_ == checkpoints_.size()) checkpoints_.emplace_back();
  Checkpoint& checkpoint = checkpoints_[checkpoint_count_++];
  machine_.save(checkpoint.machine);
  clock_.save(checkpoint.clock);
  checkpoint.printed = printed_;
  checkpoint.position = choices_.position;
  checkpoint.steps = steps_;
  checkpoint.bytes_so_far = held + bytes;
  own_work_ += bytes / kBytesCopiedPerWork;
}

bool Search::backtrack() {
  if (budget_.left < 0 || (gap_ && options_.ideal_is_endless) || !choices_.advance()) return false;
  while (checkpoints_[checkpoint_count_ - 1].position >= choices_.decisions.size()) {
    --checkpoint_count_;
  }
  return_to_checkpoint();
  return true;
}

void Search::return_to_checkpoint() {
  const Checkpoint& checkpoint = checkpoints_[checkpoint_count_ - 1];
  printed_ = checkpoint.printed;
  machine_.restore(checkpoint.machine);
  clock_.restore(checkpoint.clock);
  choices_.position = checkpoint.position;
  steps_ = checkpoint.steps;
  matched_bytes_ = std::min(matched_bytes_, machine_.recorder().text.size());
  own_work_ += checkpoint.machine.heap.size() / kBytesCopiedPerWork;
  while (!visited_on_path_.empty() &&
         visited_on_path_.back().position >= choices_.decisions.size()) {
    visited_on_path_.pop_back();
  }
}

bool Search::charge(double paths) {
  const std::uint64_t work = own_work_ + ((clock_.work() + visited_.work()) / 2);
  paths += paths_worth(work - std::exchange(charged_work_, work));
  spent_ += paths;
  budget_.left -= paths;
  if (budget_.left >= 0) return true;
  gap_ = {.status = Status::Limit,
          .message = fmt::format("paths exceeded the limit of {}", limits_.paths),
          .limit = "paths"};
  return false;
}

void Search::note_gap(Problem problem) {
  if (!gap_) gap_ = std::move(problem);
}

Problem variable_order_problem(std::string_view assumption) {
  if (!assumption.empty())
    return {.status = Status::Unsupported, .message = std::string(assumption)};
  return {.status = Status::Unsupported,
          .message = "an order that depends on a random number, or on a clock's exact value"};
}

}  // namespace tickwise::explore
