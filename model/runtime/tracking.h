// Follows values that stand for more than their face value: see Tracking in value.h.
#pragma once

#include <optional>
#include <utility>

#include "model/runtime/operators.h"

namespace tickwise {

constexpr unsigned bit_of(Tracking tracking) { return 1U << static_cast<unsigned>(tracking); }

// Beside those: the answer may change with time, so a cycle that asks is not yet known to be
// endless.
inline constexpr unsigned kAskedAClock = bit_of(Tracking::None);

// Beside those: marked text has been made, as variable_text.h has it.
inline constexpr unsigned kMadeMarks = bit_of(Tracking::ClockNanoseconds) << 1U;

// Observing one of these makes the result differ from one real run to the next.
inline constexpr unsigned kVaryingTrackings = kMadeMarks | bit_of(Tracking::Varying) |
                                              bit_of(Tracking::ClockMilliseconds) |
                                              bit_of(Tracking::ClockNanoseconds);

// Collects the observations made while it lives, and keeps them from the run as a whole.
class ObservationScope {
 public:
  ObservationScope() : outer_(std::exchange(observed_trackings, 0)) {}
  ~ObservationScope() { observed_trackings = outer_; }
  ObservationScope(const ObservationScope&) = delete;
  ObservationScope& operator=(const ObservationScope&) = delete;

  [[nodiscard]] static bool saw_varying() { return (observed_trackings & kVaryingTrackings) != 0; }
  // Tracks `result` as coming from what was observed. What cannot carry a tracking, such as a
  // boolean or an exception, passes the observations on to the run instead.
  Completion<Value> derive(Completion<Value> result);

 private:
  unsigned outer_;
};

inline bool is_clock(Value value) { return value.tracking() >= Tracking::ClockMilliseconds; }

// A read's term says which clock was read, and which read it was.
constexpr std::uint32_t clock_term(std::uint32_t read, bool is_wall) {
  return (read * 2) + (is_wall ? 1 : 0);
}
constexpr std::uint32_t read_of(std::uint32_t term) { return term / 2; }
constexpr bool is_wall(std::uint32_t term) { return term % 2 == 1; }

// For primitives of which one is a clock value: the result, if it is a clock value too.
std::optional<Value> apply_to_clocks(Agent& agent, Arithmetic operation, Value left, Value right);
// For primitives of which one is a clock value: the answer, if it is about time between two reads.
std::optional<bool> compare_clocks(Agent& agent, Relation relation, Value left, Value right,
                                   BusyWait wait);

}  // namespace tickwise
