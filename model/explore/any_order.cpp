#include "model/explore/any_order.h"

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "model/async/promise_combinators.h"
#include "model/base/native_stack.h"
#include "model/explore/independence.h"
#include "model/explore/untimed_run.h"
#include "model/explore/work.h"

namespace tickwise::explore {
namespace {

// Fewer callbacks than this are as quickly tried in each order.
constexpr std::size_t kFewestIndependent = 3;

// Walks the states of an untimed run, depth first.
class Proof {
 public:
  Proof(const Program& program, const HostFactory& host, const Limits& limits, const Run& ideal,
        Forgetting forgets)
      : limits_(limits), expected_(identity_of(ideal)), run_(program, host, limits, forgets) {}

  bool holds() {
    step(nullptr);
    if (!go_on()) return false;
    while (!forks_.empty()) {
      Fork& fork = forks_.back();
      if (fork.moves.empty()) {
        if (fork.state) is_done_[*fork.state] = true;
        held_bytes_ -= fork.start.machine.heap.size();
        forks_.pop_back();
        continue;
      }
      const Move move = std::move(fork.moves.front());
      fork.moves.pop_front();
      owed_work_ -= fork.start.work_to_copy();
      run_.restore(fork.start);
      length_ = fork.length;
      if (!make(move)) return false;
    }
    return true;
  }

 private:
  struct Move {
    std::vector<Chain> chains;
    // Independent chains, of which one is then to be the last.
    std::vector<Chain> left;
  };
  struct Fork {
    UntimedRun::Snapshot start;
    std::uint64_t length = 0;
    std::optional<Fingerprint> state;
    std::deque<Move> moves;
  };

  // An interval that goes on until a timeout comes would make paths of every length.
  [[nodiscard]] bool may_go_on() const {
    return run_.is_sound() && (!first_length_ || length_ <= (2 * *first_length_) + 16) &&
           held_bytes_ < limits_.heap_bytes / 4 &&
           paths_worth(run_.work + owed_work_) < static_cast<double>(limits_.paths) / 2;
  }

  void offer(Fork& fork, Move move) {
    fork.moves.push_back(std::move(move));
    owed_work_ += fork.start.work_to_copy();
  }

  void step(const Cell* subject) {
    ++length_;
    run_.step(subject);
  }

  bool make(const Move& move) {
    for (const auto [first, length] : move.chains) {
      step(first);
      for (std::uint32_t done = 1; done < length && run_.is_sound(); ++done) {
        step(run_.backlog().entries.back().subject);
      }
      if (!may_go_on()) return false;
    }
    if (move.left.empty()) return go_on();
    offer_each_as_last(add_fork(), move.left);
    return true;
  }

  // As far as the end of the run, or its next fork.
  bool go_on() {
    const std::vector<Backlog::Entry>& entries = run_.backlog().entries;
    while (may_go_on() && !run_.is_over() && entries.size() < 2) {
      step(entries.empty() ? nullptr : entries.front().subject);
    }
    if (!may_go_on()) return false;
    if (run_.is_over()) {
      first_length_ = first_length_.value_or(length_);
      run_.work += expected_.output.size();
      return run_.machine().identity() == expected_;
    }
    const auto [state, is_new] = is_done_.try_emplace(run_.digest(limits_.shortcuts.symmetry));
    // One that is not done lies on this very path, which so need never end.
    if (!is_new) return state->second;
    Fork& fork = add_fork();
    fork.state = state->first;
    offer_moves(fork);
    return true;
  }

  Fork& add_fork() {
    Fork& fork = forks_.emplace_back();
    fork.length = length_;
    run_.save(fork.start);
    held_bytes_ += fork.start.machine.heap.size();
    return fork;
  }

  void offer_moves(Fork& fork) {
    std::optional<IndependentChains> independent;
    if (limits_.shortcuts.independence && fork.start.entries.size() >= kFewestIndependent) {
      held_bytes_ -= fork.start.machine.heap.size();
      independent = find_independent_chains(run_, fork.start);
      held_bytes_ += fork.start.machine.heap.size();
    }
    if (!independent) {
      for (const Backlog::Entry entry : fork.start.entries) {
        offer(fork, {.chains = {{.first = entry.subject}}});
      }
    } else if (independent->end_in_join) {
      offer_each_as_last(fork, independent->chains);
    } else {
      offer(fork, {.chains = std::move(independent->chains)});
    }
  }

  // By halves, so that each chain runs only a few times.
  void offer_each_as_last(Fork& fork, const std::vector<Chain>& chains) {
    if (chains.size() == 1) {
      offer(fork, {.chains = chains});
      return;
    }
    const auto middle = chains.begin() + (std::ssize(chains) / 2);
    const std::vector<Chain> older(chains.begin(), middle);
    const std::vector<Chain> newer(middle, chains.end());
    offer(fork, {.chains = older, .left = newer});
    offer(fork, {.chains = newer, .left = older});
  }

  const Limits& limits_;
  OrderIdentity expected_;
  UntimedRun run_;
  std::deque<Fork> forks_;
  std::map<Fingerprint, bool> is_done_;
  std::size_t held_bytes_ = 0;
  // The least that the untried moves will cost. A proof that cannot afford them ends at once.
  std::uint64_t owed_work_ = 0;
  std::uint64_t length_ = 0;  // of this path, in steps
  std::optional<std::uint64_t> first_length_;
};

}  // namespace

bool proves_any_order_alike(const Program& program, const HostFactory& host, const Limits& limits,
                            const Run& ideal) {
  const Shortcuts& shortcuts = limits.shortcuts;
  if (!shortcuts.any_order_proof || !ideal.finished() || ideal.variable_order) return false;
  return with_enough_stack([&] {
    Forgetting forgets{.dead_variables = shortcuts.dead_data,
                       .places_of_results = shortcuts.symmetry};
    try {
      try {
        return Proof(program, host, limits, ideal, forgets).holds();
      } catch (const ResultsDiffer&) {
        forgets.places_of_results = false;
        return Proof(program, host, limits, ideal, forgets).holds();
      }
    } catch (const Stop&) {
      return false;  // from making a built-in between two steps
    }
  });
}

}  // namespace tickwise::explore
