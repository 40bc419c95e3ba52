#pragma once

#include <cstdint>

namespace tickwise::browser {

// What a browser does where the standards leave it free. This decides the ideal schedule alone: the
// permitted orders are the same whatever it says. The defaults are Chromium's.
struct BrowserHabits {
  // How long after it is asked for each comes, when the page is otherwise idle.
  std::int64_t frame_ms = 16;
  std::int64_t network_ms = 4;
  std::int64_t click_ms = 100;
  // A page that has not been drawing gets its frame at once, ahead of other tasks.
  bool first_frame_is_immediate = false;
  // Otherwise a timer that falls due during a task goes behind all that the task queues.
  bool overdue_timer_keeps_its_place = false;
  // Otherwise the listeners of a target that is no node run in the order they were added.
  bool always_captures_first = false;
};

struct BrowserRules {
  bool is_hidden = false;      // a tab in the background, where no frame ever comes
  bool prints_paints = false;  // each paint prints a line, so that orders differ by what is shown
  BrowserHabits habits;
  std::uint32_t deviations = 0;  // see deviations.h
};

}  // namespace tickwise::browser
