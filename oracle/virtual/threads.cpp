#include "oracle/virtual/threads.h"

#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "oracle/protocol/libc.h"

namespace tickwise::oracle {
namespace {

constexpr time_t kLongestWaitSeconds = 3;
constexpr long kFirstPauseNanoseconds = 20'000;
constexpr long kLongestPauseNanoseconds = 4'000'000;

time_t real_seconds() {
  timespec time{};
  libc::clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec;
}

// https://man7.org/linux/man-pages/man5/proc_pid_stat.5.html
bool is_busy(int tasks, const char* id) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%s/stat", id);
  const int file = openat(tasks, text.data(), O_RDONLY | O_CLOEXEC);
  const ssize_t size = read(file, text.data(), text.size());
  close(file);
  if (size <= 0) return false;
  const std::string_view status(text.data(), static_cast<std::size_t>(size));
  const std::string_view state = status.substr(status.rfind(')'), 3);
  return state == ") R" || state == ") D";
}

// Nothing is allocated, as the caller may be inside the allocator.
bool any_is_busy() {
  static const int tasks = open("/proc/self/task", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  static const pid_t own_id = gettid();
  alignas(dirent64) std::array<char, 4096> entries{};
  lseek(tasks, 0, SEEK_SET);
  for (ssize_t size = 0; (size = getdents64(tasks, entries.data(), entries.size())) > 0;) {
    for (const char* at = entries.data(); at < entries.data() + size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(at);
      const long id = std::strtol(entry->d_name, nullptr, 10);
      if (id != 0 && id != own_id && is_busy(tasks, entry->d_name)) return true;
      at += entry->d_reclen;
    }
  }
  return false;
}

}  // namespace

bool await_other_threads() {
  static bool has_given_up = false;
  const time_t deadline = real_seconds() + kLongestWaitSeconds;
  timespec pause{.tv_sec = 0, .tv_nsec = kFirstPauseNanoseconds};
  // Twice, as a thread that the first look has passed may be woken by one that it has yet to reach.
  for (int quiet_looks = 0; quiet_looks < 2 && !has_given_up;) {
    quiet_looks = any_is_busy() ? 0 : quiet_looks + 1;
    if (quiet_looks > 0) continue;
    nanosleep(&pause, nullptr);
    // On a busy machine the other thread waits for a core, which looking would only take from it.
    pause.tv_nsec = std::min(pause.tv_nsec * 2, kLongestPauseNanoseconds);
    has_given_up = real_seconds() > deadline;
  }
  return !has_given_up;
}

}  // namespace tickwise::oracle
