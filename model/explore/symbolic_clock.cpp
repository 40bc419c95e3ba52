#include "model/explore/symbolic_clock.h"

#include <algorithm>
#include <cmath>

#include "model/runtime/tracking.h"

namespace tickwise::explore {
namespace {

using Kind = Timeline::Moment::Kind;

// A step with more reads than this is taken for a loop that watches the clock.
constexpr std::uint32_t kReadsBeforeDropping = 8;
// Against Limits::clock_reads.
constexpr std::uint32_t kSpentReadsForOne = 8;
constexpr std::uint64_t kWorkOfARead = 200;
// Each value of a time that is pinned is a path. Of a wider range only the first few are tried.
constexpr double kWidestPinnedRange = 128;
constexpr std::size_t kValuesOfAWideRange = 4;

// The least whole number that exceeds `threshold`, or reaches it.
std::int64_t least_beyond(double threshold, bool or_equal) {
  constexpr double kNever = 1e14;
  threshold = std::clamp(threshold, -kNever, kNever);
  return static_cast<std::int64_t>(or_equal ? std::ceil(threshold) : std::floor(threshold) + 1);
}

std::int64_t whole_milliseconds(std::int64_t steps, double (*round)(double)) {
  return static_cast<std::int64_t>(round(static_cast<double>(steps) / kStepsPerMillisecond));
}

}  // namespace

std::uint32_t loop_variable_of(std::uint32_t term) {
  return read_of(term) - (is_wall(term) ? 1 : 0);
}

SymbolicClock::SymbolicClock(Choices& choices, std::optional<std::int64_t> stall_budget,
                             Preference preference, const Limits& limits)
    : choices_(&choices),
      preference_(preference),
      most_reads_(limits.clock_reads),
      uses_horizons_(stall_budget && limits.shortcuts.stall_horizon),
      horizons_{{.offset = stall_budget.value_or(0)}} {
  state_.stall_left = stall_budget;
}

std::uint32_t SymbolicClock::add_variable(std::uint32_t floor) {
  if (zone_.size() > most_reads_) exceeded("clock_reads", most_reads_);
  if (timeline_.variables == read_of(Value::kMaxClockTerm)) {
    unsupported("a search through millions of clock reads");
  }
  const std::uint32_t variable = timeline_.variables++;
  zone_.add(variable, zone_.slot_of(floor));
  if (uses_horizons_) {
    horizons_.resize(variable + 1);
    horizons_[variable] = horizons_[floor];
  }
  timeline_.differences.push_back({.from = floor, .to = variable, .gap = 0});
  work_ += zone_.size() * 4;
  return variable;
}

std::uint32_t SymbolicClock::add_moment(Kind kind) {
  state_.now = add_variable(state_.now);
  timeline_.moments.push_back({.variable = state_.now, .kind = kind});
  return state_.now;
}

void SymbolicClock::require(std::uint32_t from, std::uint32_t to, std::int64_t gap) {
  bounds_.clear();
  bounds_.push_back({.to = zone_.slot_of(to), .gap = gap});
  require(zone_.slot_of(from), bounds_);
}

void SymbolicClock::require(Zone::Slot from, std::vector<Zone::Bound>& bounds) {
  std::erase_if(bounds, [&](Zone::Bound bound) { return zone_.implies(from, bound); });
  for (const Zone::Bound bound : bounds) {
    timeline_.differences.push_back(
        {.from = zone_.variable_at(from), .to = zone_.variable_at(bound.to), .gap = bound.gap});
  }
  if (bounds.empty()) return;
  zone_.require(from, bounds);
  work_ += zone_.size() * zone_.size() / 4;
}

// Chooses between `to - from >= if_yes` and `to - from <= if_no`.
bool SymbolicClock::exceeds(std::uint32_t from, std::uint32_t to, std::int64_t if_yes,
                            std::int64_t if_no) {
  const Zone::Slot first = zone_.slot_of(from);
  const Zone::Slot second = zone_.slot_of(to);
  bool answer = zone_.allows(first, {.to = second, .gap = if_yes});
  if (answer && zone_.allows(second, {.to = first, .gap = -if_no})) {
    const std::size_t decision = choices_->position;
    const bool is_first = choices_->choose(2) == 0;
    // On a path that is of no more interest there is no decision, and the batch had best end soon.
    const bool is_loose = preference_ == Preference::Loosest && choices_->position != decision;
    const bool tried_first =
        is_loose || earliest_time(second) - earliest_time(first) >= static_cast<double>(if_yes);
    answer = is_first == tried_first;
  }
  if (answer) {
    require(from, to, if_yes);
  } else {
    require(to, from, -if_no);
  }
  return answer;
}

bool SymbolicClock::at_or_before(Instant first, Instant second) {
  close_last_read();
  const std::int64_t gap = first.offset - second.offset;
  return exceeds(first.variable, second.variable, gap, gap - 1);
}

std::size_t SymbolicClock::earliest(std::span<const Instant> moments) {
  close_last_read();
  slots_.resize(moments.size());
  std::ranges::transform(moments, slots_.begin(),
                         [&](Instant at) { return zone_.slot_of(at.variable); });
  // What it takes for `winner` to beat `other`.
  const auto bound = [&](std::size_t winner, std::size_t other) {
    return Zone::Bound{
        .to = slots_[other],
        .gap = moments[winner].offset - moments[other].offset + (other < winner ? 1 : 0)};
  };
  candidates_.clear();
  for (std::size_t winner = 0; winner < moments.size(); ++winner) {
    std::size_t other = 0;
    while (other < moments.size() && zone_.allows(slots_[winner], bound(winner, other))) ++other;
    if (other < moments.size()) continue;
    candidates_.emplace_back(
        earliest_time(slots_[winner]) + static_cast<double>(moments[winner].offset), winner);
  }
  work_ += moments.size() * moments.size();
  std::ranges::sort(candidates_);
  const std::size_t winner = candidates_[choices_->choose(candidates_.size())].second;
  bounds_.clear();
  for (std::size_t other = 0; other < moments.size(); ++other)
    bounds_.push_back(bound(winner, other));
  require(slots_[winner], bounds_);
  return winner;
}

// The budget is the search's and no part of the path, so the timeline does not hear of it.
void SymbolicClock::limit_stall() {
  if (!state_.stall_left) return;
  const Zone::Slot now = zone_.slot_of(state_.now);
  const auto stay_within = [&](Instant latest) {
    const Zone::Slot base = zone_.slot_of(latest.variable);
    // Ending a busy wait can force a little more; the exact total is checked at the end.
    const auto forced = static_cast<std::int64_t>(zone_.least_gap(base, now));
    const Zone::Bound bound{.to = base, .gap = -std::max(latest.offset, forced)};
    if (zone_.implies(now, bound)) return;
    zone_.require(now, {&bound, 1});
    work_ += zone_.size() * 4;
  };
  if (uses_horizons_) stay_within(horizons_[state_.now]);
  stay_within({.variable = state_.stalling_since, .offset = *state_.stall_left});
}

// The wait that has just been added ends by this deadline.
void SymbolicClock::tighten_horizon(Instant deadline) {
  if (!uses_horizons_) return;
  Instant& horizon = horizons_[state_.now];
  const Instant offered = horizons_[deadline.variable] + deadline.offset;
  const bool is_its_own = horizon.variable == state_.now;
  if (is_its_own || (offered.variable == horizon.variable && offered.offset < horizon.offset)) {
    horizon = offered;
  }
}

void SymbolicClock::end_step() {
  close_last_read();
  program_reads_ = 0;
  spent_reads_.clear();
}

// Should the program come back to one, the zone throws, and the search begins again.
void SymbolicClock::drop_spent_reads() {
  if (++program_reads_ <= kReadsBeforeDropping) return;
  // While the clock may stand still, a loop that waits for it has paths of every length.
  if (program_reads_ / kSpentReadsForOne > most_reads_) exceeded("clock_reads", most_reads_);
  work_ += kWorkOfARead;
  std::erase_if(spent_reads_, [this](std::uint32_t term) {
    if (loop_variable_of(term) == state_.now || read_of(term) == state_.last_wall) return false;
    zone_.remove(read_of(term));
    zone_.remove(loop_variable_of(term));
    return true;
  });
}

void SymbolicClock::close_last_read() {
  if (std::exchange(state_.before_program_read, std::nullopt)) limit_stall();
  // A long computation takes time, which is the program's own doing and no stall.
  if (const std::int64_t most = take_computing_time(state_.computed); most > 0) {
    add_wait(Kind::EndOfPause, present() + most);
  }
}

Instant SymbolicClock::read_again() {
  timeline_.moments.push_back({.variable = state_.now});
  return {.variable = state_.now};
}

Instant SymbolicClock::read() {
  close_last_read();
  add_moment(Kind::Read);
  limit_stall();
  return {.variable = state_.now};
}

// Time that passes for free, from now until the deadline at most.
std::uint32_t SymbolicClock::add_wait(Kind kind, std::optional<Instant> deadline) {
  if (state_.stall_left) {
    const double spent =
        zone_.least_gap(zone_.slot_of(state_.stalling_since), zone_.slot_of(state_.now));
    state_.stall_left =
        std::max<std::int64_t>(*state_.stall_left - static_cast<std::int64_t>(spent), 0);
  }
  state_.stalling_since = add_moment(kind);
  if (uses_horizons_) horizons_[state_.now] = present() + *state_.stall_left;
  if (deadline) {
    require(state_.now, deadline->variable, -deadline->offset);
    tighten_horizon(*deadline);
  }
  return state_.now;
}

void SymbolicClock::wait_until(Instant deadline) {
  if (at_or_before(deadline, {.variable = state_.now})) return;
  require(deadline.variable, add_wait(Kind::EndOfPoll, deadline), deadline.offset);
}

void SymbolicClock::wait_for_event(std::optional<Instant> deadline) {
  close_last_read();
  if (!deadline || !at_or_before(*deadline, {.variable = state_.now})) {
    add_wait(Kind::EndOfPause, deadline);
  }
}

bool SymbolicClock::wakes_early(bool matters) {
  if (!matters || choices_->choose(2) == 0) return false;
  timeline_.early_wakes.push_back(state_.polls - 1);
  return true;
}

std::optional<std::size_t> SymbolicClock::next_arrival(std::span<const std::uint32_t> pending,
                                                       bool must) {
  // The oldest job, then none, and only then the races between threads, which no oracle can force.
  std::size_t index = choices_->choose(pending.size() + (must ? 0 : 1));
  if (!must && index == 1) return std::nullopt;
  if (!must && index > 1) --index;
  timeline_.arrivals.push_back(
      {.job = pending[index], .poll = state_.polls - 1, .overtakes = index != 0});
  return index;
}

// Time passes for free until the first of the alternatives is overdue, unless one already is.
void SymbolicClock::idle_before(std::span<const Alternative> alternatives) {
  const Zone::Slot now = zone_.slot_of(state_.now);
  bool may_be_overdue = false;
  for (const Alternative& alternative : alternatives) {
    if (!alternative.latest) continue;
    const Zone::Slot base = zone_.slot_of(alternative.latest->variable);
    const std::int64_t offset = alternative.latest->offset;
    if (zone_.implies(base, {.to = now, .gap = offset})) return;
    may_be_overdue = may_be_overdue || zone_.allows(base, {.to = now, .gap = offset + 1});
  }
  // With no budget, a stall leads everywhere that idling does.
  has_skipped_idling_ = has_skipped_idling_ || !state_.stall_left;
  if (!state_.stall_left || (may_be_overdue && choices_->choose(2) == 1)) return;
  const std::uint32_t end = add_wait(Kind::EndOfPause, std::nullopt);
  for (const Alternative& alternative : alternatives) {
    if (!alternative.latest) continue;
    require(end, alternative.latest->variable, -alternative.latest->offset);
    tighten_horizon(*alternative.latest);
  }
}

std::size_t SymbolicClock::choose(std::span<const Alternative> alternatives, std::size_t /*usual*/,
                                  Instant /*usual_time*/) {
  close_last_read();
  idle_before(alternatives);
  const Zone::Slot now = zone_.slot_of(read().variable);
  std::vector<std::uint32_t> in_reach;
  for (std::uint32_t index = 0; index < alternatives.size(); ++index) {
    const Instant earliest = alternatives[index].earliest;
    if (zone_.allows(zone_.slot_of(earliest.variable), {.to = now, .gap = earliest.offset})) {
      in_reach.push_back(index);
    }
  }
  const std::uint32_t chosen = in_reach[choices_->choose(in_reach.size())];
  const Instant earliest = alternatives[chosen].earliest;
  require(earliest.variable, state_.now, earliest.offset);
  timeline_.choices.push_back(chosen);
  return chosen;
}

bool SymbolicClock::supposes() {
  timeline_.choices.push_back(static_cast<std::uint32_t>(choices_->choose(2)));
  return timeline_.choices.back() == 0;
}

Value SymbolicClock::read_for_program(ClockKind kind) {
  close_last_read();
  drop_spent_reads();
  state_.before_program_read = state_.now;
  const bool is_wall = kind == ClockKind::Wall;
  std::uint32_t variable = add_moment(is_wall ? Kind::WallRead : Kind::Read);
  if (is_wall) {
    variable = add_variable(state_.now);
    require(variable, state_.now, -1);
    require(std::exchange(state_.last_wall, variable), variable, 0);
  }
  return Value::number(face_origin(kind))
      .tracked_as(Tracking::ClockMilliseconds, {.later = clock_term(variable, is_wall)});
}

// The whole wait is the one read that ends it. Up to `milliseconds` after `started`, the time
// before that read is the program's own doing and costs no stall.
void SymbolicClock::end_busy_wait(std::uint32_t started, std::int64_t milliseconds) {
  const Timeline::Moment last_read = timeline_.moments.back();
  const Instant deadline{.variable = started, .offset = milliseconds};
  timeline_.moments.pop_back();
  state_.now = std::exchange(state_.before_program_read, std::nullopt).value_or(0);
  if (!at_or_before(deadline, {.variable = state_.now})) {
    require(add_wait(Kind::EndOfPause, deadline), last_read.variable, 0);
    if (uses_horizons_) horizons_[last_read.variable] = horizons_[state_.now];
  }
  timeline_.moments.push_back(last_read);
  state_.now = last_read.variable;
}

bool SymbolicClock::has_elapsed(const ElapsedQuestion& question) {
  const std::uint32_t earlier = read_of(question.reads.earlier);
  const std::uint32_t later = read_of(question.reads.later);
  const bool is_whole = is_wall(question.reads.later);
  const std::int64_t whole = least_beyond(question.threshold, question.or_equal);
  // With fractions, the loop's clock may have moved by the threshold either way.
  const std::int64_t steps =
      least_beyond(question.threshold * kStepsPerMillisecond, question.or_equal);
  const std::int64_t if_yes = is_whole ? whole : whole_milliseconds(steps, std::floor);
  const std::int64_t if_no = is_whole ? whole - 1 : whole_milliseconds(steps - 1, std::ceil);

  bool answer = true;
  if (question.busy_wait && state_.before_program_read &&
      loop_variable_of(question.reads.later) == state_.now &&
      zone_.allows(zone_.slot_of(earlier), {.to = zone_.slot_of(later), .gap = if_yes})) {
    end_busy_wait(loop_variable_of(question.reads.earlier), whole);
    require(earlier, later, if_yes);
    limit_stall();
  } else {
    close_last_read();
    answer = exceeds(earlier, later, if_yes, if_no);
  }
  if (!is_whole) {
    timeline_.fine_differences.push_back(
        answer ? Difference{.from = earlier, .to = later, .gap = steps}
               : Difference{.from = later, .to = earlier, .gap = 1 - steps});
  }
  std::erase(spent_reads_, question.reads.earlier);
  if (!policy.keeps_spent) spent_reads_.push_back(question.reads.later);
  return answer;
}

std::optional<std::int64_t> SymbolicClock::pin_elapsed(ClockTerms reads) {
  has_declined_to_pin_ = has_declined_to_pin_ || !policy.pins;
  if (!policy.pins) return std::nullopt;
  close_last_read();
  const std::uint32_t first = read_of(std::min(reads.earlier, reads.later));
  const std::uint32_t last = read_of(std::max(reads.earlier, reads.later));
  const double least = zone_.least_gap(zone_.slot_of(first), zone_.slot_of(last));
  const double range = -zone_.least_gap(zone_.slot_of(last), zone_.slot_of(first)) - least;
  const bool is_wide = range > kWidestPinnedRange;
  const std::size_t more =
      choices_->choose(1 + (is_wide ? kValuesOfAWideRange : static_cast<std::size_t>(range)));
  const std::int64_t elapsed = static_cast<std::int64_t>(least) + static_cast<std::int64_t>(more);
  require(first, last, elapsed);
  if (is_wide && more == kValuesOfAWideRange) return std::nullopt;
  require(last, first, -elapsed);
  return reads.later > reads.earlier ? elapsed : -elapsed;
}

void SymbolicClock::describe(std::span<const std::uint32_t> variables,
                             std::vector<double>& bounds) const {
  bounds.push_back(-static_cast<double>(state_.stall_left.value_or(0)));
  const std::size_t first = bounds.size();
  bounds.resize(first + (variables.size() * variables.size()));
  zone_.project(variables, &bounds[first], variables.size());
  if (!uses_horizons_) return;
  // A later horizon never rules out more, so it only matters how early each may be.
  for (const std::uint32_t variable : variables) {
    const auto [base, offset] = horizons_[variable];
    for (const std::uint32_t other : variables) {
      bounds.push_back(zone_.least_gap(zone_.slot_of(base), zone_.slot_of(other)) -
                       static_cast<double>(offset));
    }
  }
}

std::vector<std::uint32_t> SymbolicClock::own_variables() const {
  std::vector<std::uint32_t> variables{state_.now};
  if (state_.last_wall != 0) variables.push_back(state_.last_wall);
  if (state_.stall_left) variables.push_back(state_.stalling_since);
  return variables;
}

void SymbolicClock::forget_all_but(std::vector<std::uint32_t> variables) {
  for (std::size_t index = uses_horizons_ ? variables.size() : 0; index-- > 0;) {
    variables.push_back(horizons_[variables[index]].variable);
  }
  variables.push_back(0);
  std::ranges::sort(variables);
  variables.erase(std::ranges::unique(variables).begin(), variables.end());
  zone_.keep_only(variables);
}

void SymbolicClock::save(Snapshot& snapshot) const {
  snapshot.state = state_;
  zone_.save(snapshot.zone);
  snapshot.timeline = timeline_.mark();
}

void SymbolicClock::restore(const Snapshot& snapshot) {
  state_ = snapshot.state;
  zone_.restore(snapshot.zone);
  program_reads_ = 0;
  spent_reads_.clear();
  timeline_.rewind(snapshot.timeline);
}

}  // namespace tickwise::explore
