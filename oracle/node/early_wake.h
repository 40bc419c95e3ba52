#pragma once

#include <node_api.h>
#include <uv.h>

#include <cstddef>

namespace tickwise::oracle {

// Stands in for a task that V8 posts to the loop, such as a step of garbage collection. All that a
// program can see of one is that it wakes the poll and ends with a drain
// (src/node_platform.cc, PerIsolatePlatformData::RunForegroundTask).
class EarlyWake {
 public:
  // Call before any user code has run, so that its handle is served before the program's.
  explicit EarlyWake(uv_loop_t* loop);

  // Without this it only wakes the poll.
  void drain_in(napi_env env);
  // The caller must report the loop's wake descriptor as readable.
  void post(std::ptrdiff_t tasks);

 private:
  void run() const;

  uv_async_t handle_{};
  napi_env env_ = nullptr;
  napi_ref do_nothing_ = nullptr;
  std::ptrdiff_t tasks_ = 0;
};

}  // namespace tickwise::oracle
