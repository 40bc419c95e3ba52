#pragma once

#include <uv.h>

#include <cstdint>
#include <vector>

#include "model/contract/schedule.h"

namespace tickwise::oracle {

// Stands between the thread pool and the loop. Finished jobs are taken out of the loop's queue of
// completions and put back when the schedule says (libuv src/threadpool.c, uv__work_done). The
// pool has one thread, so they finish in the order of their numbers.
class JobGate {
 public:
  explicit JobGate(uv_loop_t* loop) : loop_(loop) {}

  void restart_numbering() { numbered_ = 0; }
  // How many jobs have been handed over. Each is an active request until it is delivered.
  [[nodiscard]] std::uint32_t count() const { return numbered_ + unfinished(); }
  [[nodiscard]] std::uint32_t unfinished() const;

  // Takes the jobs that have finished.
  void collect();

  // Each returns whether it let a job through. The caller must then wake the loop.
  bool admit_due(const Schedule& schedule, std::uint32_t poll);
  bool admit_oldest();
  bool admit_all();

 private:
  struct Held {
    std::uint32_t number;
    uv__queue* link;
  };

  template <typename Predicate>
  bool admit(Predicate may_arrive);

  uv_loop_t* loop_;
  std::vector<Held> held_;
  std::uint32_t numbered_ = 0;
};

}  // namespace tickwise::oracle
