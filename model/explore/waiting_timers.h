#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "model/trace/event.h"

namespace tickwise::explore {

// What holds of Node's lists of timers on every schedule. Each list has one delay and runs oldest
// first, and the list with the earliest key goes next.
class WaitingTimers {
 public:
  // Ids ascend. `due` is the earliest that the timer can be due.
  void add(TaskId timer, std::uint32_t delay, std::int64_t due);
  // Does nothing if the timer is not waiting.
  void remove(TaskId timer);
  // Whether no other timer can run before this one, which runs at most `lateness` after `now`.
  [[nodiscard]] bool must_be_next(TaskId timer, std::int64_t now, std::int64_t lateness) const;

 private:
  using List = std::map<TaskId, std::int64_t>;  // when each is due

  std::unordered_map<TaskId, std::uint32_t> delays_;
  // By delay, the first timer ever to have it. No key of that list counts from an earlier read.
  std::unordered_map<std::uint32_t, TaskId> founders_;
  // These three are of the lists that have a timer.
  std::map<std::uint32_t, List> lists_;
  std::set<TaskId> founders_of_lists_;
  std::set<std::pair<std::int64_t, std::uint32_t>> heads_;  // when it is due, and the delay
};

}  // namespace tickwise::explore
