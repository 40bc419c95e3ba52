#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

#include "oracle/protocol/exchange.h"

namespace tickwise::oracle {

// A worker's side of the protocol.
class Server {
 public:
  explicit Server(Exchange& exchange) : exchange_(&exchange) {}

  // Starts the next job that the parent sends, and ends the process when the parent hangs up.
  Slot& next();
  // Calls `run` for each.
  [[noreturn]] void serve(const std::function<void(Slot&)>& run);

  // Ends the process. The parent keeps what is finished and gives the rest to a new worker.
  [[noreturn]] static void retire();

  // Whether a job has started and not yet finished. Only then may one print.
  [[nodiscard]] bool running() const { return slot_ != nullptr; }

  void print(std::string_view text);
  // Printing without a copy: write to the free space, then say how much.
  [[nodiscard]] std::span<char> free_space() const { return exchange_->free_space(); }
  void printed(std::size_t size);

  // Publishes the result of the running job, if there is one.
  void finish(int exit_code);

 private:
  Exchange* exchange_;
  std::span<Slot> waiting_;
  Slot* slot_ = nullptr;
};

}  // namespace tickwise::oracle
