// lib/timers.js and src/timer_wrap.cc (Node 10.22). Each list has a libuv timer of its own, and so
// has each timer that was ever unreferenced. Nothing is drained within a list.
#include <algorithm>
#include <cmath>

#include "model/host/deadline_queue.h"
#include "model/host/node/node_host.h"
#include "model/host/node/timer_scheduler.h"
#include "model/runtime/strings.h"

namespace tickwise::node {
namespace {

struct LegacyTimeout;

// A TimerWrap, with the list that it serves unless it has an owner.
struct TimerHandle final : TimerChain {
  void trace(Tracer& tracer) override;

  DeadlineEntry deadline;
  PropertyKey delay;  // of its list
  LegacyTimeout* owner = nullptr;
  bool is_active = false;
  bool is_referenced = true;
  bool is_closed = false;
};

struct LegacyTimeout final : Timeout {
  using Timeout::Timeout;
  void trace(Tracer& tracer) override {
    Timeout::trace(tracer);
    tracer(handle, delay, has_fraction, is_due_after_fraction, was_called);
    if (list == nullptr && repeats && callback.function != nullptr) tracer(start);
  }

  TimerHandle* handle = nullptr;
  PropertyKey delay;  // with its fraction, which `duration` lacks
  bool has_fraction = false;
  bool is_due_after_fraction = false;
  bool was_called = false;
};

void TimerHandle::trace(Tracer& tracer) {
  TimerChain::trace(tracer);
  tracer(delay, owner, is_active, is_referenced, is_closed);
}

// All that the loop sees of a libuv timer that is closing: it does not wait in that turn.
struct ClosingHandle final : AsyncHandle {
  void on_wake(Agent& /*agent*/) override {}
  void on_closed(Agent& /*agent*/) override {}
  void list_waiting(std::vector<Ticket>& /*waiting*/) override {}
};

class LegacyTimers final : public TimerScheduler {
 public:
  explicit LegacyTimers(Object& lists) : lists_by_delay_(&lists) {}

  Timeout& start(Agent& agent, Object* prototype, const Callback& callback, double delay,
                 TimerOptions options) override;
  void clear(Agent& agent, Timeout& timer) override;
  void refresh(Agent& agent, Timeout& timer) override;
  Value set_referenced(Agent& agent, Timeout& timeout, bool is_referenced) override;
  // Refreshing a timer that has its own handle is the one thing that uses this read.
  void poll_returned(Agent& agent) override {
    if (has_owned_handles_) read_clock(agent);
  }
  bool run_pass(Agent& agent) override;

  [[nodiscard]] bool is_armed() const override { return !active_.empty(); }
  [[nodiscard]] bool keeps_loop_alive() const override { return referenced_count_ != 0; }
  std::optional<Instant> deadline(Clock& clock) override {
    return is_armed() ? std::optional(active_.top(clock).deadline.key) : std::nullopt;
  }
  void list_waiting(std::vector<Ticket>& waiting) const override;
  void trace(Tracer& tracer) override {
    tracer(cached_time_, active_, lists_by_delay_, running_, referenced_count_, vain_wakes_,
           has_owned_handles_);
  }

 private:
  void arm(Agent& agent, TimerHandle& handle, Instant deadline);
  void disarm(TimerHandle& handle);
  void close(Agent& agent, TimerHandle& handle);
  void reference(TimerHandle& handle, bool is_referenced);

  TimerHandle* find_list(Agent& agent, PropertyKey delay);
  void insert(Agent& agent, LegacyTimeout& timer, Instant start);
  TimerHandle* take_out(Agent& agent, LegacyTimeout& timer);
  void unenroll(Agent& agent, LegacyTimeout& timer);

  void run_handle(Agent& agent, TimerHandle& handle);
  Completion<void> run_list(Agent& agent, TimerHandle& list, Instant now);
  void wait_for_head(Agent& agent, TimerHandle& list, bool has_fired);
  Completion<void> fire(Agent& agent, LegacyTimeout& timer);

  DeadlineQueue<TimerHandle> active_;
  Object* lists_by_delay_;
  TimerHandle* running_ = nullptr;
  std::uint32_t referenced_count_ = 0;  // of active handles
  std::uint32_t vain_wakes_ = 0;        // since a timer last fired
  bool has_owned_handles_ = false;
};

LegacyTimeout& legacy(Timeout& timer) { return static_cast<LegacyTimeout&>(timer); }

void LegacyTimers::arm(Agent& agent, TimerHandle& handle, Instant deadline) {
  if (handle.is_closed) return;
  disarm(handle);
  handle.is_active = true;
  active_.insert(agent.heap, handle, deadline);
  if (handle.is_referenced) ++referenced_count_;
}

void LegacyTimers::disarm(TimerHandle& handle) {
  if (!std::exchange(handle.is_active, false)) return;
  active_.remove(handle);
  if (handle.is_referenced) --referenced_count_;
}

void LegacyTimers::close(Agent& agent, TimerHandle& handle) {
  if (std::exchange(handle.is_closed, true)) return;
  disarm(handle);
  node_host(agent).loop.close(agent.heap, *agent.make<ClosingHandle>());
}

void LegacyTimers::reference(TimerHandle& handle, bool is_referenced) {
  if (std::exchange(handle.is_referenced, is_referenced) != is_referenced && handle.is_active) {
    referenced_count_ = is_referenced ? referenced_count_ + 1 : referenced_count_ - 1;
  }
}

TimerHandle* LegacyTimers::find_list(Agent& agent, PropertyKey delay) {
  const Property* entry = lists_by_delay_->find_own(agent, delay);
  return entry != nullptr ? entry->value.as_internal<TimerHandle>() : nullptr;
}

Timeout& LegacyTimers::start(Agent& agent, Object* prototype, const Callback& callback,
                             double delay, TimerOptions options) {
  auto* timer = agent.make<LegacyTimeout>(prototype, callback);
  timer->duration = static_cast<std::uint32_t>(delay);
  timer->delay = key_of(agent, delay);
  timer->has_fraction = delay != std::floor(delay);
  timer->repeats = options.repeats;
  insert(agent, *timer, read_clock(agent));
  return *timer;
}

void LegacyTimers::insert(Agent& agent, LegacyTimeout& timer, Instant start) {
  TimerHandle* list = find_list(agent, timer.delay);
  if (list == nullptr) {
    list = agent.make<TimerHandle>();
    list->delay = timer.delay;
    lists_by_delay_->append(agent, timer.delay, Value::internal(list));
    arm(agent, *list, cached_time_ + timer.duration);
  }
  timer.start = start;
  agent.recorder.note_due(timer.callback.ticket, start.offset + timer.duration);
  timer.is_due_after_fraction = timer.has_fraction;
  list->append(timer);
}

// reuse. Gives the handle of the timer's list if that is now empty.
TimerHandle* LegacyTimers::take_out(Agent& agent, LegacyTimeout& timer) {
  TimerChain::unlink(timer);
  TimerHandle* list = timer.is_unenrolled ? nullptr : find_list(agent, timer.delay);
  if (list == nullptr || list->head != nullptr) return nullptr;
  disarm(*list);
  MUST(lists_by_delay_->delete_property(agent, timer.delay));
  return list;
}

void LegacyTimers::unenroll(Agent& agent, LegacyTimeout& timer) {
  TimerHandle* handle = timer.handle != nullptr ? timer.handle : take_out(agent, timer);
  if (handle != nullptr) close(agent, *handle);
  timer.is_unenrolled = true;
}

void LegacyTimers::clear(Agent& agent, Timeout& timer) {
  if (std::exchange(timer.callback.function, nullptr) == nullptr) return;
  const TimerHandle* handle = legacy(timer).handle;
  if (timer.list != nullptr || (handle != nullptr && handle->is_active)) {
    agent.recorder.cancel(timer.callback.ticket, agent.source_offset);
  }
  unenroll(agent, legacy(timer));
}

void LegacyTimers::refresh(Agent& agent, Timeout& timer) {
  if (timer.is_unenrolled) return;
  if (TimerHandle* handle = legacy(timer).handle) {
    requeue(agent, timer, handle->is_active, agent.source_offset);
    arm(agent, *handle, cached_time_ + timer.duration);
  } else {
    requeue(agent, timer, timer.list != nullptr, agent.source_offset);
    insert(agent, legacy(timer), read_clock(agent));
  }
}

Value LegacyTimers::set_referenced(Agent& agent, Timeout& timeout, bool is_referenced) {
  LegacyTimeout& timer = legacy(timeout);
  if (timer.handle == nullptr && !is_referenced && timer.callback.function != nullptr) {
    const Instant now = read_clock(agent);
    if (timer.was_called && !timer.repeats) {
      unenroll(agent, timer);
      return Value::undefined();
    }
    timer.handle = take_out(agent, timer);
    if (timer.handle == nullptr) timer.handle = agent.make<TimerHandle>();
    timer.handle->owner = &timer;
    has_owned_handles_ = true;
    const Instant due = timer.start + timer.duration;
    arm(agent, *timer.handle, node_host(agent).clock.at_or_before(now, due) ? due : now);
  }
  if (timer.handle != nullptr) reference(*timer.handle, is_referenced);
  return &timer;
}

// Every read moves the cached time on, so a timer that falls due meanwhile runs in the same pass.
bool LegacyTimers::run_pass(Agent& agent) {
  Clock& clock = node_host(agent).clock;
  read_clock(agent);
  bool has_run = false;
  while (is_armed()) {
    TimerHandle& handle = active_.top(clock);
    if (!clock.at_or_before(handle.deadline.key, cached_time_)) break;
    disarm(handle);
    running_ = &handle;
    run_handle(agent, handle);
    has_run = true;
  }
  running_ = nullptr;
  return has_run;
}

// TimerWrap::OnTimeout and unrefdHandle. After a handled throw, from a timer or from the drain, the
// list is served again at once.
void LegacyTimers::run_handle(Agent& agent, TimerHandle& handle) {
  NodeHost& host = node_host(agent);
  bool threw = false;
  do {
    agent.count_steps();
    const Instant now = read_clock(agent);
    if (LegacyTimeout* timer = handle.owner) {
      threw = fire(agent, *timer).threw();
      if (!timer->repeats) clear(agent, *timer);
    } else {
      threw = run_list(agent, handle, now).threw();
    }
    threw = !host.finish_callback(agent, threw);
  } while (threw && handle.owner == nullptr);
}

// listOnTimeout
Completion<void> LegacyTimers::run_list(Agent& agent, TimerHandle& list, Instant now) {
  for (bool has_fired = false; list.head != nullptr; has_fired = true) {
    LegacyTimeout& timer = legacy(*list.head);
    const Instant due = timer.start + timer.duration + (timer.is_due_after_fraction ? 1 : 0);
    if (!node_host(agent).clock.at_or_before(due, now)) {
      wait_for_head(agent, list, has_fired);
      return {};
    }
    TimerChain::unlink(timer);
    TRY(fire(agent, timer));
  }
  if (find_list(agent, list.delay) == &list) {
    MUST(lists_by_delay_->delete_property(agent, list.delay));
  }
  if (list.owner == nullptr) close(agent, list);
  return {};
}

// libuv drops the fraction of the wait, so it is woken too early, again and again, until the clock
// has moved on. Once nothing else can happen in between, those rounds are skipped.
void LegacyTimers::wait_for_head(Agent& agent, TimerHandle& list, bool has_fired) {
  Clock& clock = node_host(agent).clock;
  const LegacyTimeout& timer = legacy(*list.head);
  const Instant wake = timer.start + timer.duration;
  const Instant now = read_clock(agent);
  if (clock.at_or_before(wake + (timer.is_due_after_fraction ? 1 : 0), now)) {
    arm(agent, list, now + 1);
    return;
  }
  arm(agent, list, wake);
  if (!timer.is_due_after_fraction || has_fired || !clock.at_or_before(wake, now)) return;
  // Several such lists take turns, and any of them may be the first to see the new time.
  const bool all_had_a_turn =
      &active_.top(clock) == &list || ++vain_wakes_ >= active_.in_sequence().size();
  if (all_had_a_turn && !node_host(agent).queues.has_work(agent)) clock.wait_until(wake + 1);
}

// ontimeout and rearm. An interval that throws is not started again.
Completion<void> LegacyTimers::fire(Agent& agent, LegacyTimeout& timer) {
  timer.was_called = true;
  vain_wakes_ = 0;
  const Instant start = timer.repeats && timer.handle == nullptr ? read_clock(agent) : cached_time_;
  TRY(timer.callback.run(agent, &timer));
  if (!timer.repeats || timer.is_unenrolled) return {};
  requeue(agent, timer, false, timer.callback.ticket.offset);
  if (timer.handle != nullptr) {
    arm(agent, *timer.handle, cached_time_ + timer.duration);
    return {};
  }
  const Instant now = read_clock(agent);
  const bool is_late = node_host(agent).clock.at_or_before(
      start + timer.duration + (timer.has_fraction ? 1 : 0), now);
  // A late interval is due in exactly a millisecond.
  insert(agent, timer, is_late ? now + (1 - std::int64_t{timer.duration}) : start);
  if (is_late) timer.is_due_after_fraction = false;
  return {};
}

void LegacyTimers::list_waiting(std::vector<Ticket>& waiting) const {
  for (const TimerHandle* handle : active_.in_sequence()) {
    if (handle->owner != nullptr) waiting.push_back(handle->owner->callback.ticket);
    handle->list_waiting(waiting);
  }
}

}  // namespace

TimerScheduler& make_legacy_timers(Agent& agent) {
  return *agent.make<LegacyTimers>(*agent.make<Object>(nullptr));
}

}  // namespace tickwise::node
