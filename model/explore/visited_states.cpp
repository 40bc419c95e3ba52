#include "model/explore/visited_states.h"

#include <algorithm>
#include <functional>

#include "model/runtime/pinning.h"
#include "model/runtime/state_digest.h"
#include "model/runtime/tracking.h"

namespace tickwise::explore {
namespace {

// Past this the states are forgotten, which only makes the search slower.
constexpr std::size_t kMostStoredGaps = std::size_t{32} << 20U;

class TimelessDigest final : public StateDigest {
 public:
  TimelessDigest(const Machine& machine, const SymbolicClock& clock)
      : machine_(&machine), clock_(&clock) {}

  StateKey take(Agent& agent, PrintedDigest& printed) {
    digest(nullptr, *agent.realm);
    for (const std::uint32_t own : clock_->own_variables()) variable(own);
    const std::size_t words = printed.catch_up(machine_->recorder()) / sizeof(std::uint64_t);
    for (const Fingerprint& stream : printed.fingerprints()) add(stream);
    word(machine_->has_variable_order() ? 1 : 0);
    return {.digest = fingerprint(), .variables = std::move(variables_), .work = work() + words};
  }

  void instant(Instant instant) override {
    variable(instant.variable);
    word(static_cast<std::uint64_t>(instant.offset));
  }

 private:
  void variable(std::uint32_t name) {
    const auto known = std::ranges::find(variables_, name);
    word(static_cast<std::uint64_t>(known - variables_.begin()));
    if (known == variables_.end()) variables_.push_back(name);
  }

  void primitive(Value& value) override {
    add_face_value(value);
    if (value.tracking() <= Tracking::Counter) return;
    word(static_cast<std::uint64_t>(value.tracking()));
    word(is_pinned(value) ? 1 : 0);
    if (!is_clock(value)) return;
    for (const std::uint32_t term : {value.clock_terms().later, value.clock_terms().earlier}) {
      word(term == 0 ? 0 : 1);
      if (term == 0) continue;
      variable(read_of(term));
      variable(loop_variable_of(term));
    }
  }

  const Machine* machine_;
  const SymbolicClock* clock_;
  std::vector<std::uint32_t> variables_;
};

}  // namespace

StateKey key_of(Machine& machine, const SymbolicClock& clock, PrintedDigest& printed) {
  return TimelessDigest(machine, clock).take(machine.agent(), printed);
}

void VisitedStates::forget_all() {
  by_digest_.clear();
  gaps_.clear();
}

std::optional<VisitedStates::Id> VisitedStates::visit(const StateKey& key,
                                                      const SymbolicClock& clock) {
  if (gaps_.size() > kMostStoredGaps) forget_all();
  const Entry entry{.first_gap = gaps_.size()};
  clock.describe(key.variables, gaps_);
  const std::size_t count = gaps_.size() - entry.first_gap;
  const auto covers = [&](const Entry& wide, const Entry& narrow) {
    const double* wide_gaps = &gaps_[wide.first_gap];
    return std::equal(wide_gaps, wide_gaps + count, &gaps_[narrow.first_gap], std::less_equal<>());
  };
  std::vector<Id>& equals = by_digest_[key.digest];
  work_ += count * (2 + (equals.size() / 4));
  std::erase_if(equals, [this](Id id) { return entries_[id].is_withdrawn; });
  if (std::ranges::any_of(equals, [&](Id id) { return covers(entries_[id], entry); })) {
    gaps_.resize(entry.first_gap);
    return std::nullopt;
  }
  equals.push_back(entries_.size());
  entries_.push_back(entry);
  return equals.back();
}

}  // namespace tickwise::explore
