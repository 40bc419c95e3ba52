#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/contract/schedule.h"
#include "model/explore/difference_system.h"

namespace tickwise::explore {

// The times between two reads of performance.now are decided in steps this fine. A power of two
// keeps a program's arithmetic on them exact.
inline constexpr std::int64_t kStepsPerMillisecond = 64;

struct Timing {
  std::int64_t stall_ms = 0;
  Schedule schedule;
};

// All that one path has assumed about time, from which a schedule can be made. It only ever grows.
struct Timeline {
  // A variable for the loop's clock, in whole milliseconds.
  struct Moment {
    enum class Kind : std::uint8_t {
      Read,
      WallRead,    // the next variable is what Date.now gave: the same, or one more
      EndOfPoll,   // time up to here passed by itself, and costs no stall
      EndOfPause,  // time up to here costs no stall, but a schedule has to make it pass
    };

    std::uint32_t variable = 0;
    Kind kind = Kind::Read;

    [[nodiscard]] bool is_read() const { return kind <= Kind::WallRead; }
  };
  struct Arrival {
    std::uint32_t job = 0;
    std::uint32_t poll = 0;
    bool overtakes = false;
  };
  struct Mark {
    std::uint32_t variables = 1;
    std::uint32_t jobs = 0;
    std::size_t moments = 0;
    std::size_t differences = 0;
    std::size_t fine_differences = 0;
    std::size_t early_wakes = 0;
    std::size_t arrivals = 0;
    std::size_t choices = 0;
  };

  [[nodiscard]] Mark mark() const;
  void rewind(const Mark& mark);

  // The schedule with the least stall that follows this path, if it has no more than `most_ms`.
  // Nothing, too, if the fractions of a millisecond do not work out.
  [[nodiscard]] std::optional<Timing> cheapest_timing(std::int64_t most_ms) const;

  std::uint32_t variables = 1;  // 0 is the start of the run
  std::uint32_t jobs = 0;
  std::vector<Moment> moments;
  std::vector<Difference> differences;
  std::vector<Difference> fine_differences;  // in steps of a millisecond
  std::vector<std::uint32_t> early_wakes;
  std::vector<Arrival> arrivals;
  std::vector<std::uint32_t> choices;
};

}  // namespace tickwise::explore
