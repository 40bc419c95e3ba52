#pragma once

#include <cstdint>

namespace tickwise {

// When uv_run looks at timers.
enum class LoopShape : std::uint8_t {
  TimersFirst,           // each turn opens with them
  TimersLast,            // each turn closes with them, and one pass precedes the first turn
  TimersLastUnlessDead,  // the same, but a loop that starts out dead skips that pass
};

// Where versions of Node and libuv differ in scheduling. The defaults are the newest behaviour.
struct NodeRules {
  // The major version, which decides which globals and modules exist.
  int major = 26;

  LoopShape loop_shape = LoopShape::TimersLastUnlessDead;
  bool timers_pass_collects_first = true;  // or looks again after each batch

  bool drains_between_callbacks = true;
  bool check_phase_opens_with_drain = false;
  bool unhandled_rejection_is_fatal = true;
  bool rejection_set_is_fixed = true;
  bool warns_of_negative_and_nan_delays = true;

  bool module_runs_before_loop = true;  // or inside its first poll
  int module_error_rounds = 4;          // jobs that an error takes through the module loader
  bool exit_event_knows_unsettled_module = true;
};

}  // namespace tickwise
