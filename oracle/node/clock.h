#pragma once

#include <sys/epoll.h>
#include <uv.h>

#include <optional>
#include <span>

#include "model/contract/controlled_time.h"
#include "oracle/node/early_wake.h"
#include "oracle/node/job_gate.h"
#include "oracle/node/strays.h"
#include "oracle/protocol/exchange.h"

namespace tickwise::oracle {

// Makes Node's main loop follow a Schedule, by answering its clock reads and its polls.
class Clock {
 public:
  // The clock of the calling thread: only the main thread has one, once it has called `attach`.
  static Clock* current();
  static void attach();

  [[nodiscard]] uv_loop_t* loop() const { return loop_; }
  [[nodiscard]] uv_timer_t* node_timer() const { return strays_.node_timer(); }
  [[nodiscard]] EarlyWake& early_wake() { return early_wake_; }
  [[nodiscard]] Exchange& exchange() { return exchange_; }

  // Names the job that `begin` will start. It is the first of the exchange unless said otherwise.
  void prepare(Slot& slot) { slot_ = &slot; }
  // The program's first statement comes next.
  void begin();
  // The program is over. Whatever it left behind runs uncounted, on the ideal schedule.
  void end();
  // Back to the real clock, once the loop is dead.
  void pause() { running_ = false; }

  // Stops the clock if Node has begun to shut down.
  bool running();

  // The rest may be called only while it is running. Times count from the first statement,
  // except the loop's.
  Nanoseconds read_for_loop();
  Nanoseconds read_for_program();
  [[nodiscard]] Nanoseconds now() const { return time_.now(); }

  // In place of epoll_pwait. Does all the waiting of a turn at once, so libuv never asks twice.
  int poll(std::span<epoll_event> events);

  // The eventfd that uv_async_send writes to, and a write to it by the main thread.
  [[nodiscard]] int wake_descriptor() const { return loop_->async_io_watcher.fd; }
  void wake() { woken_ = true; }

 private:
  struct Readiness {
    int events;      // on descriptors other than the eventfd
    bool signalled;  // by another thread, through the eventfd
  };

  explicit Clock(uv_loop_t* loop);

  void shut_down();
  void publish_counts();
  void await_thread_pool(std::span<epoll_event> scratch);
  Readiness really_poll(std::span<epoll_event> events, int timeout);
  int wait_for_outside(std::span<epoll_event> events);
  int report_wake(std::span<epoll_event> events, int count);

  uv_loop_t* loop_;
  Exchange exchange_{kExchangeDescriptor};
  Strays strays_;
  EarlyWake early_wake_;  // after the strays, so that it is not held back with them
  JobGate jobs_;
  unsigned own_descriptors_;  // watched for libuv itself

  Slot* slot_ = nullptr;
  Schedule schedule_;
  ControlledTime time_{schedule_};
  Nanoseconds origin_ = 0;  // what the loop's clock shows at time 0
  std::uint32_t polls_ = 0;
  bool running_ = false;
  bool just_polled_ = false;
  bool woken_ = false;
  bool drained_wakes_ = false;  // some may not have been the thread pool's
};

}  // namespace tickwise::oracle
