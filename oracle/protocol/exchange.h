#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "oracle/protocol/job.h"

namespace tickwise::oracle {

// Where a child process finds the exchange, and the socket on which a worker is told to start on
// a batch and answers when it is ready for the next. Each message is one byte.
inline constexpr int kExchangeDescriptor = 3;
inline constexpr int kControlDescriptor = 4;

// A range of bytes in the exchange.
struct Extent {
  std::size_t offset = 0;
  std::size_t size = 0;
};

// Stuck: the virtual clock has seen that the program will not end.
enum class Stage : std::uint8_t { Waiting, Running, Finished, Flooded, Stuck };

// One job, and what has been seen of it so far.
struct Slot {
  Extent source;
  Goal goal = Goal::CommonJs;
  bool has_schedule = false;
  Extent stalls;
  Extent early_wakes;
  Extent job_polls;
  Extent job_order;
  std::uint32_t pinned_reads = 0;

  std::atomic<Stage> stage = Stage::Waiting;
  bool controlled = false;
  Counts counts;
  Extent text;
  int exit_code = 0;
  std::size_t error_end = 0;  // the length of the process's standard error when the job finished
};

// A batch of jobs in memory that parent and child share. Printing a line costs no system call, and
// what was printed outlives a crash.
class Exchange {
 public:
  static constexpr std::size_t kMostJobs = 2048;

  // How long a file must be to hold an exchange. Only the pages in use take memory.
  static std::size_t size_for(std::size_t output_limit);

  explicit Exchange(int descriptor);
  Exchange(const Exchange&) = delete;
  Exchange(Exchange&&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  Exchange& operator=(Exchange&&) = delete;
  ~Exchange();

  // The parent's side: starts a new batch, and adds jobs to it until one does not fit.
  void clear(std::size_t output_limit);
  bool add(const Job& job);

  [[nodiscard]] std::span<Slot> slots() const;
  [[nodiscard]] std::string_view bytes(Extent extent) const;
  [[nodiscard]] std::optional<Schedule> schedule(const Slot& slot) const;

  // The child's side: whether another job may print all it is allowed to, the space left for the
  // output of the running job, and keeping what was written there.
  [[nodiscard]] bool has_room() const;
  void start(Slot& slot);
  [[nodiscard]] std::span<char> free_space() const;
  [[nodiscard]] bool keep_output(Slot& slot, std::size_t size);

 private:
  struct Header;

  template <typename Items>
  Extent store(const Items& items);
  template <typename Item>
  std::vector<Item> load(Extent extent) const;
  [[nodiscard]] Header& header() const;

  std::span<char> memory_;
};

}  // namespace tickwise::oracle
