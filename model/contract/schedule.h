#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace tickwise {

using Nanoseconds = std::int64_t;
inline constexpr Nanoseconds kMillisecond = 1'000'000;

// Everything outside a program that decides its order. The empty schedule is the ideal one.
//
// Three things are numbered from 0, in the order they happen once the program's first statement
// starts:
//  - Reads. Each update of the event loop's clock (a timer's start, an interval's next start, the
//    read before a timers pass, the start of a batch, entering a loop that is already dead), and
//    each call of Date.now, new Date, performance.now or process.hrtime by the program. The update
//    that follows a poll's system call decides nothing and is not numbered.
//  - Polls. One for each turn of the event loop, however many system calls it takes.
//  - Jobs. Each piece of work handed to the thread pool.
struct Schedule {
  struct Stall {
    std::uint32_t read = 0;
    Nanoseconds length = 0;  // passes just before that read

    bool operator==(const Stall&) const = default;
  };

  std::vector<Stall> stalls;               // ascending by read
  std::vector<std::uint32_t> early_wakes;  // ascending: a poll for each task of V8's that wakes it
  // For each job, the first poll that may deliver it. A job that is not listed arrives at the first
  // poll after it was handed over. Jobs that arrive in one poll do so in the order of their numbers
  // unless `reorders_jobs`.
  std::vector<std::uint32_t> job_polls;
  // The order needs a later job to overtake an earlier one: a race between threads.
  bool reorders_jobs = false;
  // If so: every job that arrives, in the order that it does.
  std::vector<std::uint32_t> job_order;
  // The answer to each free choice, in order: which of a browser's tasks runs next, and whether
  // something holds of the world outside, such as that a file is there.
  std::vector<std::uint32_t> choices;
  // Until this many reads have happened, only stalls and waits move the clock.
  std::uint32_t pinned_reads = 0;

  [[nodiscard]] std::ptrdiff_t wakes_of(std::uint32_t poll) const {
    return std::ssize(std::ranges::equal_range(early_wakes, poll));
  }
  [[nodiscard]] bool job_may_arrive(std::uint32_t job, std::uint32_t poll) const {
    return job >= job_polls.size() || job_polls[job] <= poll;
  }
  [[nodiscard]] std::ptrdiff_t arrival_rank(std::uint32_t job) const {
    return std::ranges::find(job_order, job) - job_order.begin();
  }

  bool operator==(const Schedule&) const = default;
};

}  // namespace tickwise
