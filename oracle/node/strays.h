#pragma once

#include <uv.h>

#include <vector>

namespace tickwise::oracle {

// A value of uv_async_t::pending that means "sent" in every version of libuv (src/unix/async.c).
inline constexpr int kAsyncSent = 2;

// Keeps Node's housekeeping, such as V8's garbage collection tasks, from waking the loop. Node
// still runs those tasks whenever the loop dies (src/api/embed_helpers.cc, SpinEventLoop).
class Strays {
 public:
  // Call before any user code has run: every handle there is by then is Node's own.
  explicit Strays(uv_loop_t* loop);

  // The one libuv timer behind all JavaScript timers.
  [[nodiscard]] uv_timer_t* node_timer() const { return node_timer_; }

  [[nodiscard]] bool held() const { return held_; }
  void hold();
  // The caller must wake the loop afterwards.
  void release();

  // V8's delayed tasks would otherwise cut one wait into two.
  void stop_timers() const;

 private:
  struct Waker {
    uv_async_t* handle;
    uv_async_cb callback;
  };

  uv_loop_t* loop_;
  uv_timer_t* node_timer_ = nullptr;
  std::vector<Waker> wakers_;
  bool held_ = false;
};

// Calls `visit` with each handle on the loop, apart from libuv's internal ones.
template <typename Visitor>
void for_each_handle(uv_loop_t* loop, Visitor visit) {
  uv_walk(
      loop, [](uv_handle_t* handle, void* data) { (*static_cast<Visitor*>(data))(handle); },
      &visit);
}

}  // namespace tickwise::oracle
