#include "model/explore/waiting_timers.h"

#include <iterator>

namespace tickwise::explore {

void WaitingTimers::add(TaskId timer, std::uint32_t delay, std::int64_t due) {
  delays_.emplace(timer, delay);
  List& list = lists_[delay];
  if (list.empty()) {
    founders_of_lists_.insert(founders_.try_emplace(delay, timer).first->second);
    heads_.emplace(due, delay);
  }
  list.emplace_hint(list.end(), timer, due);
}

void WaitingTimers::remove(TaskId timer) {
  const auto entry = delays_.extract(timer);
  if (!entry) return;
  const std::uint32_t delay = entry.mapped();
  List& list = lists_.at(delay);
  heads_.erase({list.begin()->second, delay});
  list.erase(timer);
  if (list.empty()) {
    lists_.erase(delay);
    founders_of_lists_.erase(founders_.at(delay));
  } else {
    heads_.emplace(list.begin()->second, delay);
  }
}

// Another list is no rival if its head is not due in time, or if it is both longer and younger than
// the timer, for then its key is later. That its head is younger would not do: an overdue list
// carries its tail along.
bool WaitingTimers::must_be_next(TaskId timer, std::int64_t now, std::int64_t lateness) const {
  const auto entry = delays_.find(timer);
  if (entry == delays_.end()) return false;
  const std::uint32_t delay = entry->second;
  if (lists_.at(delay).begin()->first != timer) return false;
  const bool all_are_younger =
      founders_of_lists_.upper_bound(timer) == std::next(founders_of_lists_.begin());
  if (all_are_younger && lists_.begin()->first == delay) return true;
  for (const auto& [due, other] : heads_) {
    if (due - now > lateness) break;
    if (other < delay || (other > delay && founders_.at(other) < timer)) return false;
  }
  return true;
}

}  // namespace tickwise::explore
