#include "oracle/node/clock.h"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "oracle/protocol/libc.h"

namespace tickwise::oracle {
namespace {

[[gnu::tls_model("initial-exec")]] thread_local Clock* thread_clock = nullptr;

// A request that shows no sign of life for this long is taken not to be the thread pool's.
constexpr int kLongestJobMilliseconds = 2000;

}  // namespace

Clock* Clock::current() { return thread_clock; }

// It is never destroyed: Node reads the time until its last instruction.
void Clock::attach() { thread_clock = new Clock(uv_default_loop()); }

Clock::Clock(uv_loop_t* loop)
    : loop_(loop), strays_(loop), early_wake_(loop), jobs_(loop), own_descriptors_(loop->nfds) {
  if (!exchange_.slots().empty()) slot_ = exchange_.slots().data();
}

void Clock::begin() {
  if (slot_ == nullptr) return;
  std::optional<Schedule> schedule = exchange_.schedule(*slot_);
  if (!schedule) return;
  schedule_ = std::move(*schedule);
  time_ = ControlledTime(schedule_);
  origin_ = (static_cast<Nanoseconds>(uv_hrtime()) / kMillisecond) * kMillisecond;
  polls_ = 0;
  just_polled_ = false;
  woken_ = false;
  jobs_.restart_numbering();
  strays_.hold();
  slot_->controlled = true;
  running_ = true;
}

void Clock::end() {
  slot_ = nullptr;
  schedule_ = {};
}

void Clock::shut_down() {
  pause();
  jobs_.admit_all();
  strays_.release();
  const std::uint64_t one = 1;
  libc::write(wake_descriptor(), &one, sizeof one);
}

bool Clock::running() {
  if (running_ && uv_is_closing(reinterpret_cast<uv_handle_t*>(node_timer())) != 0) shut_down();
  return running_;
}

void Clock::publish_counts() {
  if (slot_ == nullptr) return;
  slot_->counts.reads = time_.reads();
  slot_->counts.polls = polls_;
}

Nanoseconds Clock::read_for_loop() {
  strays_.stop_timers();
  if (!std::exchange(just_polled_, false)) {
    time_.read_for_loop();
    publish_counts();
  }
  return origin_ + time_.now();
}

Nanoseconds Clock::read_for_program() {
  time_.read_for_program();
  publish_counts();
  return time_.now();
}

int Clock::poll(std::span<epoll_event> events) {
  // Node has libuv measure idle time, and then the first system call is never given the timeout.
  const int timeout = uv_backend_timeout(loop_);
  const std::uint32_t number = time_.begin_poll();
  polls_ = number + 1;
  just_polled_ = true;
  publish_counts();
  if (slot_ != nullptr) slot_->counts.jobs = jobs_.count();

  await_thread_pool(events);
  const int count = loop_->nfds > own_descriptors_ ? really_poll(events, 0).events : 0;
  const bool arrived = jobs_.admit_due(schedule_, number);
  const std::ptrdiff_t stray_tasks = schedule_.wakes_of(number);
  if (stray_tasks > 0) early_wake_.post(stray_tasks);
  if (arrived || woken_ || stray_tasks > 0) return report_wake(events, count);
  if (count > 0 || timeout == 0) return count;
  if (timeout > 0) {
    time_.wait_until(static_cast<std::int64_t>(uv_now(loop_)) + timeout - (origin_ / kMillisecond));
    return 0;
  }
  return jobs_.admit_oldest() ? report_wake(events, 0) : wait_for_outside(events);
}

// Jobs take no time, so all are done before the schedule decides which of them arrive.
void Clock::await_thread_pool(std::span<epoll_event> scratch) {
  while (jobs_.unfinished() > 0) {
    jobs_.collect();
    const bool callbacks_wait = loop_->pending_queue.next != &loop_->pending_queue;
    if (jobs_.unfinished() == 0 || callbacks_wait) return;
    const Readiness ready = really_poll(scratch, kLongestJobMilliseconds);
    if (ready.events > 0 || !ready.signalled) return;
  }
}

Clock::Readiness Clock::really_poll(std::span<epoll_event> events, int timeout) {
  const auto capacity = static_cast<int>(events.size()) - 1;  // leaves room for `report_wake`
  const auto count = TEMP_FAILURE_RETRY(
      libc::epoll_pwait(loop_->backend_fd, events.data(), capacity, timeout, {}));
  const auto ready = events.first(static_cast<std::size_t>(std::max<long>(count, 0)));
  const auto wakes = std::ranges::remove_if(
      ready, [this](const epoll_event& event) { return event.data.fd == wake_descriptor(); });
  if (!wakes.empty()) {
    std::uint64_t sends = 0;
    libc::read(wake_descriptor(), &sends, sizeof sends);
    drained_wakes_ = true;
  }
  return {.events = static_cast<int>(ready.size() - wakes.size()), .signalled = !wakes.empty()};
}

// Only something that no schedule covers, such as a socket or another thread, can end this wait.
int Clock::wait_for_outside(std::span<epoll_event> events) {
  const bool wake_is_owed = strays_.held() || drained_wakes_;
  strays_.release();
  const int count = wake_is_owed ? 0 : really_poll(events, -1).events;
  drained_wakes_ = false;
  return report_wake(events, count);
}

int Clock::report_wake(std::span<epoll_event> events, int count) {
  woken_ = false;
  events[static_cast<std::size_t>(count)] = {.events = EPOLLIN, .data = {.fd = wake_descriptor()}};
  return count + 1;
}

}  // namespace tickwise::oracle
