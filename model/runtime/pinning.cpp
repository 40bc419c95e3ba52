#include "model/runtime/pinning.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "model/runtime/host_hooks.h"
#include "model/runtime/tracking.h"

namespace tickwise {
namespace {

bool is_elapsed_time(Value value) {
  const auto [later, earlier] = value.clock_terms();
  return value.tracking() == Tracking::ClockMilliseconds && value.is_number() && later != 0 &&
         earlier != 0;
}

bool can_be_pinned(Value value) {
  return value.is_plain_number() || is_pinned(value) ||
         (is_elapsed_time(value) && is_wall(value.clock_terms().later));
}

// For the finer clock, this is within a millisecond of the truth.
std::optional<double> pin(Agent& agent, Value elapsed) {
  const std::optional<std::int64_t> more = agent.host().pin_elapsed(elapsed.clock_terms());
  if (!more) return std::nullopt;
  return elapsed.face_value().as_number() + static_cast<double>(*more);
}

}  // namespace

bool pin_all(Agent& agent, std::span<Value> numbers) {
  if (!std::ranges::all_of(numbers, can_be_pinned)) return false;
  for (Value& number : numbers) {
    if (!is_clock(number)) continue;
    const std::optional<double> exact = pin(agent, number);
    if (!exact) return false;
    number = pinned(Value::number(*exact));
  }
  for (Value& number : numbers) number = number.face_value();
  return true;
}

Value exactly(Value value) {
  if (!is_pinned(value)) return value;
  // A loop that this decides is neither known to be endless, nor to do nothing but wait.
  observed_trackings |= kAskedAClock | bit_of(Tracking::Counter);
  return value.face_value();
}

Value exact_delay(Agent& agent, Value delay, bool drops_fraction) {
  constexpr double kLongestDelay = 1U << 31U;
  if (!is_elapsed_time(delay)) return exactly(delay);
  const bool is_whole = is_wall(delay.clock_terms().later);
  const std::optional<double> near = is_whole || drops_fraction ? pin(agent, delay) : std::nullopt;
  if (!near) return delay;
  if (is_whole) return exactly(pinned(Value::number(*near)));
  if (!(std::abs(*near) < kLongestDelay)) return delay;
  const auto reaches = [&](double whole) {
    return *compare_clocks(agent, Relation::GreaterOrEqual, delay, Value::number(whole),
                           BusyWait::No);
  };
  double whole = std::floor(*near) + 1;
  while (!reaches(whole)) --whole;
  // Node shows a negative delay in a warning, with its fraction.
  return whole < 0 ? delay : exactly(pinned(Value::number(whole)));
}

}  // namespace tickwise
