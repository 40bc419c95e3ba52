// The functions of the C library that LD_PRELOAD replaces in Bun and Deno. They act on the main
// thread alone.

#include <dlfcn.h>
#include <linux/filter.h>
#include <linux/futex.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/time.h>

#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdlib>
#include <string_view>

#include "oracle/protocol/libc.h"
#include "oracle/virtual/clock.h"
#include "oracle/virtual/threads.h"

namespace tickwise::oracle {
namespace {

// Bun makes this system call itself, and turns to the C library's epoll_pwait if there is none.
void hide_epoll_pwait2() {
  std::array<sock_filter, 4> steps{{
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_epoll_pwait2, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  }};
  sock_fprog filter{.len = steps.size(), .filter = steps.data()};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter);
}

// The clock runs from the process's start, because any preloaded script would change how Bun starts
// the program. A wrapper has no Node-API and is passed over; so are the runtime's own children.
[[gnu::constructor]] void attach() {
  constexpr const char* kSwitch = "TICKWISE_CLOCK";
  const char* mode = std::getenv(kSwitch);
  if (mode == nullptr || dlsym(RTLD_DEFAULT, "napi_create_function") == nullptr) return;
  hide_epoll_pwait2();
  VirtualClock::attach(std::string_view(mode) == "brief");
  unsetenv(kSwitch);
}

bool is_wake(long number, long operation) {
  const long command = operation & FUTEX_CMD_MASK;
  return number == SYS_futex && (command == FUTEX_WAKE || command == FUTEX_WAKE_BITSET);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
#pragma GCC visibility push(default)
extern "C" {

int clock_gettime(clockid_t id, timespec* time) noexcept {
  VirtualClock* clock = VirtualClock::current();
  const bool is_wall_clock = id == CLOCK_REALTIME || id == CLOCK_REALTIME_COARSE;
  const bool is_monotonic = id == CLOCK_MONOTONIC || id == CLOCK_MONOTONIC_COARSE ||
                            id == CLOCK_MONOTONIC_RAW || id == CLOCK_BOOTTIME;
  if (clock == nullptr || !(is_wall_clock || is_monotonic)) return libc::clock_gettime(id, time);
  *time = clock->read(is_wall_clock, __builtin_frame_address(0));
  return 0;
}

// V8's Date.
int gettimeofday(timeval* time, void* zone) noexcept {
  VirtualClock* clock = VirtualClock::current();
  if (clock == nullptr) return libc::call_original<::gettimeofday>("gettimeofday", time, zone);
  const timespec now = clock->read(true, __builtin_frame_address(0));
  *time = {.tv_sec = now.tv_sec, .tv_usec = now.tv_nsec / 1000};
  return 0;
}

int epoll_pwait(int epoll, epoll_event* events, int capacity, int timeout, const sigset_t* mask) {
  VirtualClock* clock = VirtualClock::current();
  if (clock == nullptr) return libc::epoll_pwait(epoll, events, capacity, timeout, mask);
  return clock->poll(epoll, {events, static_cast<std::size_t>(capacity)}, timeout);
}

int epoll_wait(int epoll, epoll_event* events, int capacity, int timeout) {
  return epoll_pwait(epoll, events, capacity, timeout, nullptr);
}

// These two hand work to a thread pool. It is done before they return, so that no race is left.

int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*start)(void*),
                   void* argument) noexcept {
  const int error =
      libc::call_original<::pthread_create>("pthread_create", thread, attributes, start, argument);
  if (VirtualClock::current() != nullptr) await_other_threads();
  return error;
}

long syscall(long number, ...) noexcept {  // NOLINT(cert-dcl50-cpp): glibc's own signature
  std::array<long, 6> words{};
  va_list list;
  va_start(list, number);
  for (long& word : words) word = va_arg(list, long);
  va_end(list);
  const long result = libc::call_original<::syscall>("syscall", number, words[0], words[1],
                                                     words[2], words[3], words[4], words[5]);
  if (result > 0 && is_wake(number, words[1]) && VirtualClock::current() != nullptr)
    await_other_threads();
  return result;
}

}  // extern "C"
#pragma GCC visibility pop
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

}  // namespace tickwise::oracle
