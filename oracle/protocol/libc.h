#pragma once

#include <dlfcn.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <ctime>

// The C library's own versions of the functions that the clock libraries replace.
namespace tickwise::oracle::libc {

template <auto Replacement, typename... Arguments>
auto call_original(const char* name, Arguments... arguments) {
  static const auto original = reinterpret_cast<decltype(Replacement)>(dlsym(RTLD_NEXT, name));
  return original(arguments...);
}

inline int clock_getres(clockid_t clock, timespec* resolution) {
  return call_original<::clock_getres>("clock_getres", clock, resolution);
}

inline int clock_gettime(clockid_t clock, timespec* time) {
  return call_original<::clock_gettime>("clock_gettime", clock, time);
}

inline int epoll_pwait(int epoll, epoll_event* events, int capacity, int timeout,
                       const sigset_t* mask) {
  return call_original<::epoll_pwait>("epoll_pwait", epoll, events, capacity, timeout, mask);
}

inline ssize_t read(int descriptor, void* buffer, size_t size) {
  return call_original<::read>("read", descriptor, buffer, size);
}

inline ssize_t write(int descriptor, const void* buffer, size_t size) {
  return call_original<::write>("write", descriptor, buffer, size);
}

}  // namespace tickwise::oracle::libc
