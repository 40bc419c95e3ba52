#include "oracle/node/strays.h"

#include <dlfcn.h>

#include <atomic>

namespace tickwise::oracle {
namespace {

// uv_async_send does nothing to a handle that is already sent.
void keep_sent(uv_async_t* handle) {
  int idle = 0;
  std::atomic_ref(handle->pending).compare_exchange_strong(idle, kAsyncSent);
}

// The one such handle in static storage is the inspector's (src/inspector_agent.cc). Marking it as
// sent would open the debugging port.
bool is_inspectors(const uv_handle_t* handle) {
  Dl_info image{};
  return dladdr(handle, &image) != 0;
}

}  // namespace

Strays::Strays(uv_loop_t* loop) : loop_(loop) {
  for_each_handle(loop, [this](uv_handle_t* handle) {
    if (handle->type == UV_TIMER && node_timer_ == nullptr) {
      node_timer_ = reinterpret_cast<uv_timer_t*>(handle);
    } else if (handle->type == UV_ASYNC && !is_inspectors(handle)) {
      auto* waker = reinterpret_cast<uv_async_t*>(handle);
      wakers_.push_back({.handle = waker, .callback = waker->async_cb});
    }
  });
}

void Strays::hold() {
  held_ = true;
  for (const Waker& waker : wakers_) {
    waker.handle->async_cb = keep_sent;
    keep_sent(waker.handle);
  }
}

void Strays::release() {
  held_ = false;
  for (const Waker& waker : wakers_) waker.handle->async_cb = waker.callback;
}

void Strays::stop_timers() const {
  const unsigned expected = uv_is_active(reinterpret_cast<uv_handle_t*>(node_timer_)) != 0 ? 1 : 0;
  if (loop_->timer_heap.nelts == expected) return;
  for_each_handle(loop_, [this](uv_handle_t* handle) {
    auto* timer = reinterpret_cast<uv_timer_t*>(handle);
    if (handle->type == UV_TIMER && timer != node_timer_ && uv_has_ref(handle) == 0) {
      uv_timer_stop(timer);
    }
  });
}

}  // namespace tickwise::oracle
