// Listing has two parts. One search finds the outputs, merging paths that meet. If it merged any, a
// narrower search for each output then looks for a cheaper way to it. Neither is needed where the
// ideal order is proved to be the only one.
#include <algorithm>
#include <limits>
#include <map>
#include <tuple>

#include "model/base/native_stack.h"
#include "model/explore/any_order.h"
#include "model/explore/search.h"
#include "model/explore/sole_order.h"
#include "model/model.h"

namespace tickwise {
namespace {

constexpr std::int64_t kAnyStall = std::numeric_limits<std::int64_t>::max();

struct Candidate {
  Output output;
  std::optional<explore::Timing> timing;  // the best so far
  std::size_t found_as = 0;
};

class Lister {
 public:
  Lister(const Program& program, const Profile& profile, const ListOptions& options,
         const Run& ideal)
      : program_(program),
        profile_(profile),
        options_(options),
        ideal_(ideal),
        budget_(options.limits) {
    candidates_[identity_of(ideal_)] = {.output = ideal_.output, .timing = explore::Timing{}};
  }

  void search() {
    Outcome outcome = find_outputs(options_.jitter_ms, explore::kPathsBeforeAnyOrderProof);
    if ((outcome.has_lost_patience || incomplete_) && candidates_.size() == 1 &&
        explore::proves_any_order_alike(program_, host_of(profile_), options_.limits, ideal_)) {
      incomplete_.reset();
      return;
    }
    if (outcome.has_lost_patience) {
      budget_ = explore::SearchBudget(options_.limits);
      outcome = find_outputs(options_.jitter_ms);
    }
    if (budget_.left < 0) {
      // Depth first spends itself on the last races, so make sure of the likeliest among the first.
      budget_.left = static_cast<double>(options_.limits.paths) / 4;
      find_outputs(std::min<std::int64_t>(options_.jitter_ms.value_or(1), 1));
    }
    for (auto& [identity, candidate] : candidates_) {
      const bool is_finished = identity.status == Status::Finished;
      while (outcome.has_merged_paths && is_finished && budget_.left >= 0 &&
             find_less_stall(identity, candidate)) {
      }
    }
  }

  Listing list() { return {.orders = replay_candidates(), .incomplete = std::move(incomplete_)}; }

 private:
  struct Outcome {
    bool has_merged_paths = false;
    bool has_lost_patience = false;
  };

  [[nodiscard]] std::int64_t jitter() const { return options_.jitter_ms.value_or(kAnyStall); }

  void note(const std::optional<Problem>& gap) {
    if (!incomplete_) incomplete_ = gap;
  }

  // A schedule that an oracle can force is better than an equal one that it cannot.
  static std::int64_t most_worth_having(const Candidate& candidate) {
    if (!candidate.timing) return kAnyStall;
    return candidate.timing->stall_ms - (candidate.timing->schedule.reorders_jobs ? 0 : 1);
  }

  static void offer(Candidate& candidate, const explore::Timeline& timeline) {
    const std::int64_t most = most_worth_having(candidate);
    if (most < 0) return;
    if (std::optional<explore::Timing> timing = timeline.cheapest_timing(most)) {
      candidate.timing = std::move(timing);
    }
  }

  // It has only so much `patience` for as long as it has found no second output.
  Outcome find_outputs(std::optional<std::int64_t> stall_ms, std::optional<double> patience = {}) {
    explore::Search search(program_, host_of(profile_), options_.limits, budget_,
                           {.stall_ms = stall_ms,
                            .most_steps = explore::step_allowance(ideal_, nullptr),
                            .ideal_is_endless = !ideal_.finished(),
                            .patience = patience});
    while (search.next()) {
      const explore::Machine& machine = search.machine();
      const Recorder& printed = machine.recorder();
      const auto [entry, is_new] = candidates_.try_emplace(machine.identity());
      if (is_new) {
        entry->second = {.output = {.text = printed.text, .exit_code = machine.exit_code()},
                         .found_as = candidates_.size()};
        search.persist();
      }
      offer(entry->second, search.timeline());
    }
    note(search.gap());
    return {.has_merged_paths = search.has_merged_paths(),
            .has_lost_patience = search.has_lost_patience()};
  }

  // True if it found a schedule with less stall.
  bool find_less_stall(const OrderIdentity& identity, Candidate& candidate) {
    if (!candidate.timing) return false;
    const std::int64_t most = std::min(candidate.timing->stall_ms - 1, jitter());
    if (most < 0) return false;
    explore::Search search(program_, host_of(profile_), options_.limits, budget_,
                           {.stall_ms = most,
                            .target = &candidate.output,
                            .most_steps = explore::step_allowance(ideal_, nullptr)});
    while (search.next()) {
      if (search.machine().identity() != identity) continue;
      if (std::optional<explore::Timing> timing = search.timeline().cheapest_timing(most)) {
        candidate.timing = std::move(timing);
        return true;
      }
      search.reopen_path();
    }
    if (budget_.left < 0) note(search.gap());
    return false;
  }

  // Each order comes from a plain run of its schedule, so none is listed without a witness.
  std::vector<Order> replay_candidates() {
    std::vector<std::tuple<std::int64_t, std::size_t, const OrderIdentity*, explore::Timing*>> kept;
    for (auto& [identity, candidate] : candidates_) {
      if (!candidate.timing) {
        note(no_schedule());
      } else if (candidate.timing->stall_ms <= jitter()) {
        kept.emplace_back(candidate.timing->stall_ms, candidate.found_as, &identity,
                          &*candidate.timing);
      }
    }
    std::ranges::sort(kept);
    std::vector<Order> orders;
    for (const auto& [stall_ms, found_as, identity, timing] : kept) {
      RunOptions replay{.limits = options_.limits,
                        .schedule = std::move(timing->schedule),
                        .trace = options_.trace};
      Run replayed = found_as == 0 && !options_.trace ? ideal_ : run(program_, profile_, replay);
      if (identity_of(replayed) != *identity) {
        note(no_schedule());
        continue;
      }
      orders.push_back({.run = std::move(replayed),
                        .stall_ms = stall_ms,
                        .schedule = std::move(replay.schedule)});
    }
    return orders;
  }

  static Problem no_schedule() {
    return {.status = Status::Unsupported,
            .message = "an order for which the model could make no schedule"};
  }

  const Program& program_;
  const Profile& profile_;
  const ListOptions& options_;
  const Run& ideal_;
  explore::SearchBudget budget_;
  std::map<OrderIdentity, Candidate> candidates_;
  std::optional<Problem> incomplete_;
};

}  // namespace

Listing list_orders(const Program& program, const Profile& profile, const ListOptions& options) {
  explore::IdealRun first = explore::run_ideally(program, host_of(profile), options.limits);
  Run& ideal = first.run;
  const bool is_searchable = !ideal.variable_order || !ideal.assumption.empty();
  if ((ideal.finished() || ideal.problem.status == Status::Endless) && is_searchable) {
    const bool is_sole = explore::is_worth_a_proof(first) &&
                         explore::proves_sole_order(program, host_of(profile), options.limits,
                                                    ideal, options.jitter_ms);
    return with_enough_stack([&] {
      Lister lister(program, profile, options, ideal);
      if (!is_sole) lister.search();
      return lister.list();
    });
  }
  Listing listing{.incomplete = ideal.finished() ? explore::variable_order_problem(ideal.assumption)
                                                 : ideal.problem};
  listing.orders.push_back({.run = std::move(ideal)});
  return listing;
}

}  // namespace tickwise
