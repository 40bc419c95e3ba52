#include "oracle/virtual/clock.h"

#include <unistd.h>

#include "model/contract/controlled_time.h"
#include "oracle/protocol/libc.h"
#include "oracle/virtual/threads.h"

namespace tickwise::oracle {
namespace {

[[gnu::tls_model("initial-exec")]] thread_local VirtualClock* thread_clock = nullptr;

constexpr Nanoseconds kSecond = 1000 * kMillisecond;
// The engine reads the clock too, as when it collects garbage, and that must not move it.
constexpr std::uint32_t kReadsOfBusyWait = 200;
constexpr std::uint32_t kReadsOfAnyWait = 50'000;
// No half millisecond is a multiple of it, so that rounding never decides when a wait ends.
constexpr Nanoseconds kStepOfBusyWait = 410'000;
constexpr Nanoseconds kLongestBriefProgram = 3 * kSecond;
constexpr std::uint32_t kMostPollsOfBriefProgram = 20'000;

Nanoseconds last_whole_millisecond(clockid_t clock) {
  timespec time{};
  libc::clock_gettime(clock, &time);
  return (time.tv_sec * kSecond) + (time.tv_nsec / kMillisecond * kMillisecond);
}

}  // namespace

VirtualClock* VirtualClock::current() { return thread_clock; }

// It is never destroyed: a runtime reads the time until its last instruction.
void VirtualClock::attach(bool is_brief) { thread_clock = new VirtualClock(is_brief); }

VirtualClock::VirtualClock(bool is_brief)
    : is_brief_(is_brief),
      monotonic_origin_(last_whole_millisecond(CLOCK_MONOTONIC)),
      wall_origin_(last_whole_millisecond(CLOCK_REALTIME) + kWallClockLead) {
  if (!exchange_.slots().empty()) begin(exchange_.slots().front());
}

void VirtualClock::begin(Slot& slot) {
  pass((kMillisecond - (now_ % kMillisecond)) % kMillisecond);
  slot_ = &slot;
  slot.controlled = true;
  began_ = now_;
  polls_ = 0;
}

void VirtualClock::end() { slot_ = nullptr; }

void VirtualClock::pass(Nanoseconds length) {
  now_ += length;
  idle_turns_ = idle_reads_ = reads_by_caller_ = 0;
}

timespec VirtualClock::read(bool is_wall_clock, const void* caller) {
  reads_by_caller_ = caller == last_caller_ ? reads_by_caller_ + 1 : 0;
  last_caller_ = caller;
  if (reads_by_caller_ >= kReadsOfBusyWait || ++idle_reads_ >= kReadsOfAnyWait)
    pass(kStepOfBusyWait);
  if (slot_ != nullptr) ++slot_->counts.reads;
  const Nanoseconds time = now_ + (is_wall_clock ? wall_origin_ : monotonic_origin_);
  return {.tv_sec = time / kSecond, .tv_nsec = time % kSecond};
}

int VirtualClock::poll(int epoll, std::span<epoll_event> events, int timeout) {
  const auto really_poll = [&](int limit) {
    return libc::epoll_pwait(epoll, events.data(), static_cast<int>(events.size()), limit, nullptr);
  };
  ++polls_;
  if (slot_ != nullptr) slot_->counts.polls = polls_;
  if (is_brief_ && (now_ - began_ > kLongestBriefProgram || polls_ > kMostPollsOfBriefProgram))
    give_up();
  reads_by_caller_ = 0;
  if (++idle_turns_ >= ControlledTime::kTurnsPerMillisecond) pass(kMillisecond);

  if (const int count = really_poll(0); count != 0 || timeout == 0) return count;
  if (timeout > 0) {
    pass(timeout * kMillisecond);
    return 0;
  }
  if (!is_brief_ || !await_other_threads()) return really_poll(timeout);
  const int count = really_poll(0);
  if (count == 0) give_up();
  return count;
}

void VirtualClock::give_up() {
  if (slot_ != nullptr) slot_->stage = Stage::Stuck;
  _exit(0);
}

}  // namespace tickwise::oracle
