#include "model/explore/visited_states.h"

#include <algorithm>
#include <functional>

#include "model/runtime/state_digest.h"
#include "model/runtime/tracking.h"
#include "model/trace/text_matching.h"

namespace tickwise::explore {
namespace {

// Past this the states are forgotten, which only makes the search slower.
constexpr std::size_t kMostStoredGaps = std::size_t{32} << 20U;

class TimelessDigest final : public StateDigest {
 public:
  TimelessDigest(const Machine& machine, const SymbolicClock& clock)
      : machine_(&machine), clock_(&clock) {}

  StateKey take(Agent& agent) {
    digest(nullptr, *agent.realm);
    for (const std::uint32_t own : clock_->own_variables()) variable(own);
    const Recorder& printed = machine_->recorder();
    add(printed.spans.empty() ? fingerprint_of(printed.text)
                              : fingerprint_of(without_examples(printed.text, printed.spans)));
    add(fingerprint_of(without_examples(printed.errors)));
    word(machine_->has_variable_order() ? 1 : 0);
    return {.digest = fingerprint(), .variables = std::move(variables_), .work = work()};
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

StateKey key_of(Machine& machine, const SymbolicClock& clock) {
  return TimelessDigest(machine, clock).take(machine.agent());
}

std::optional<VisitedStates::Id> VisitedStates::visit(const StateKey& key,
                                                      const SymbolicClock::State& clock) {
  if (gaps_.size() > kMostStoredGaps) {
    by_digest_.clear();
    gaps_.clear();
  }
  const Entry entry{.first_gap = gaps_.size(), .stall_left = clock.stall_left.value_or(0)};
  const std::size_t count = key.variables.size() * key.variables.size();
  gaps_.resize(entry.first_gap + count);
  clock.zone.project(key.variables, &gaps_[entry.first_gap], key.variables.size());
  const auto covers = [&](const Entry& wide, const Entry& narrow) {
    const double* wide_gaps = &gaps_[wide.first_gap];
    return wide.stall_left >= narrow.stall_left &&
           std::equal(wide_gaps, wide_gaps + count, &gaps_[narrow.first_gap], std::less_equal<>());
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
