#include "model/explore/scheduled_clock.h"

#include <algorithm>
#include <cmath>

#include "model/runtime/tracking.h"

namespace tickwise::explore {

void ScheduledClock::begin_poll() {
  poll_ = time_.begin_poll();
  stray_tasks_ = schedule_->wakes_of(poll_);
}

std::size_t ScheduledClock::earliest(std::span<const Instant> moments) {
  return static_cast<std::size_t>(std::ranges::min_element(moments, {}, &Instant::offset) -
                                  moments.begin());
}

std::optional<std::size_t> ScheduledClock::next_arrival(std::span<const std::uint32_t> pending,
                                                        bool must) {
  std::optional<std::size_t> next;
  for (std::size_t index = 0; index < pending.size(); ++index) {
    if (!schedule_->job_may_arrive(pending[index], poll_)) continue;
    if (!schedule_->reorders_jobs) return index;
    if (!next ||
        schedule_->arrival_rank(pending[index]) < schedule_->arrival_rank(pending[*next])) {
      next = index;
    }
  }
  return !next && must ? 0 : next;
}

std::size_t ScheduledClock::choose(std::span<const Alternative> alternatives, std::size_t usual,
                                   Instant usual_time) {
  const std::size_t turn = choices_++;
  const bool is_given =
      turn < schedule_->choices.size() && schedule_->choices[turn] < alternatives.size();
  const std::size_t chosen = is_given ? schedule_->choices[turn] : usual;
  read();
  wait_until(is_given ? alternatives[chosen].earliest : usual_time);
  return chosen;
}

bool ScheduledClock::supposes() {
  const std::size_t turn = choices_++;
  return turn >= schedule_->choices.size() || schedule_->choices[turn] == 0;
}

Value ScheduledClock::read_for_program(ClockKind kind) {
  const bool is_wall = kind == ClockKind::Wall;
  const Nanoseconds now = time_.read_for_program() + (is_wall ? kWallClockLead : 0);
  const double milliseconds = static_cast<double>(now) / kMillisecond;
  // Here the face value is exact. The term only has to keep two reads from cancelling out.
  const std::uint32_t read = 1 + (time_.reads() % read_of(Value::kMaxClockTerm));
  return Value::number(face_origin(kind) + (is_wall ? std::floor(milliseconds) : milliseconds))
      .tracked_as(Tracking::ClockMilliseconds, {.later = clock_term(read, is_wall)});
}

}  // namespace tickwise::explore
