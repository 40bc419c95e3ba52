// The functions of the C library that LD_PRELOAD replaces. They act on the main thread alone, and
// only once clock.js has asked for it.

#include <cstring>

#include "oracle/node/clock.h"
#include "oracle/node/worker.h"
#include "oracle/protocol/libc.h"

namespace tickwise::oracle {
namespace {

constexpr Nanoseconds kSecond = 1000 * kMillisecond;

// clock.js asks its questions by reading from a descriptor that cannot exist. Unlike an addon, that
// is allowed under Node's permission model. The buffer holds a Request, and then the answer.
constexpr int kRequestDescriptor = 0x7FFF'FFF0;
constexpr std::int64_t kNotRunning = -1;
enum class Request : std::uint8_t { Attach, Begin, End, Peek, Read, ReadWallClock };

Clock* running_clock() {
  Clock* clock = Clock::current();
  return clock != nullptr && clock->running() ? clock : nullptr;
}

std::int64_t answer(Request request) {
  if (request == Request::Attach) Clock::attach();
  if (request == Request::Begin) Clock::current()->begin();
  if (request == Request::End) Clock::current()->end();
  Clock* clock = running_clock();
  if (clock == nullptr) return kNotRunning;
  if (request == Request::Read) return clock->read_for_program();
  if (request == Request::ReadWallClock) return clock->read_for_program() + kWallClockLead;
  return clock->now();
}

// The clock that libuv would have chosen for the loop (src/unix/linux.c, uv__hrtime).
clockid_t real_loop_clock() {
  static const clockid_t choice = [] {
    timespec resolution{};
    const bool is_fine = libc::clock_getres(CLOCK_MONOTONIC_COARSE, &resolution) == 0 &&
                         resolution.tv_nsec <= kMillisecond;
    return is_fine ? CLOCK_MONOTONIC_COARSE : CLOCK_MONOTONIC;
  }();
  return choice;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
#pragma GCC visibility push(default)
extern "C" {

// Told that the coarse clock is fine enough, libuv takes it for the loop. Nothing else in Node
// reads that clock, so V8's and Node's own measurements stay in real time and are never numbered.
int clock_getres(clockid_t id, timespec* resolution) noexcept {
  if (id != CLOCK_MONOTONIC_COARSE || resolution == nullptr) {
    return libc::clock_getres(id, resolution);
  }
  *resolution = {.tv_sec = 0, .tv_nsec = kMillisecond};
  return 0;
}

int clock_gettime(clockid_t id, timespec* time) noexcept {
  if (id != CLOCK_MONOTONIC_COARSE) return libc::clock_gettime(id, time);
  Clock* clock = running_clock();
  if (clock == nullptr) return libc::clock_gettime(real_loop_clock(), time);
  const Nanoseconds now = clock->read_for_loop();
  *time = {.tv_sec = now / kSecond, .tv_nsec = now % kSecond};
  return 0;
}

int epoll_pwait(int epoll, epoll_event* events, int capacity, int timeout, const sigset_t* mask) {
  Clock* clock = running_clock();
  if (clock == nullptr || epoll != clock->loop()->backend_fd) {
    return libc::epoll_pwait(epoll, events, capacity, timeout, mask);
  }
  return clock->poll({events, static_cast<std::size_t>(capacity)});
}

// What libuv calls before 1.45.
int epoll_wait(int epoll, epoll_event* events, int capacity, int timeout) {
  return epoll_pwait(epoll, events, capacity, timeout, nullptr);
}

ssize_t read(int descriptor, void* buffer, size_t size) {
  std::int64_t word = 0;
  if (descriptor != kRequestDescriptor || size != sizeof word) {
    return libc::read(descriptor, buffer, size);
  }
  std::memcpy(&word, buffer, size);
  word = answer(static_cast<Request>(word));
  std::memcpy(buffer, &word, size);
  return sizeof word;
}

ssize_t write(int descriptor, const void* buffer, size_t size) {
  Clock* clock = Clock::current();
  if (clock == nullptr) return libc::write(descriptor, buffer, size);
  if (descriptor == clock->wake_descriptor() && clock->running()) {
    clock->wake();
  } else if (!capture_write(descriptor, {static_cast<const char*>(buffer), size})) {
    return libc::write(descriptor, buffer, size);
  }
  return static_cast<ssize_t>(size);
}

}  // extern "C"
#pragma GCC visibility pop
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

}  // namespace tickwise::oracle
