#pragma once

#include <sys/epoll.h>

#include <cstdint>
#include <ctime>
#include <span>

#include "model/contract/schedule.h"
#include "oracle/protocol/exchange.h"

namespace tickwise::oracle {

// The ideal schedule for a runtime whose event loop is unknown to us: code takes no time, other
// threads finish at once, and a wait for a timer is a jump. It relies on the C library alone.
class VirtualClock {
 public:
  // The clock of the calling thread: only the main thread has one, once `attach` has been called.
  static VirtualClock* current();
  // With `is_brief`, a program that waits for long is stuck, and the process ends.
  static void attach(bool is_brief);

  [[nodiscard]] Exchange& exchange() { return exchange_; }

  // A program starts, on a whole millisecond.
  void begin(Slot& slot);
  // It is over, and what it left behind runs uncounted.
  void end();

  // `caller` tells the reads of a busy wait, which all come from one depth of the stack.
  timespec read(bool is_wall_clock, const void* caller);
  // In place of epoll_pwait.
  int poll(int epoll, std::span<epoll_event> events, int timeout);

 private:
  explicit VirtualClock(bool is_brief);

  void pass(Nanoseconds length);
  [[noreturn]] void give_up();

  Exchange exchange_{kExchangeDescriptor};
  bool is_brief_;
  Slot* slot_ = nullptr;
  Nanoseconds monotonic_origin_;
  Nanoseconds wall_origin_;
  Nanoseconds now_ = 0;
  Nanoseconds began_ = 0;
  std::uint32_t polls_ = 0;  // since the program began

  // Since time last passed.
  std::uint32_t idle_turns_ = 0;
  std::uint32_t idle_reads_ = 0;
  std::uint32_t reads_by_caller_ = 0;
  const void* last_caller_ = nullptr;
};

}  // namespace tickwise::oracle
