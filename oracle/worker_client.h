#pragma once

#include <optional>
#include <span>
#include <vector>

#include "oracle/oracle.h"
#include "oracle/process.h"
#include "oracle/protocol/exchange.h"

namespace tickwise::oracle {

// The parent's side of a persistent worker. It starts one when needed, and replaces one that has
// died, is stuck or has grown large.
class WorkerClient {
 public:
  WorkerClient(Command command, RuntimeOptions options);

  std::vector<Observation> run(std::span<const Job* const> jobs);
  // The next job gets a new process.
  void restart() { process_.reset(); }

 private:
  enum class Answer : std::uint8_t { Ready, Gone, Silent };

  void start();
  Answer await_answer(std::chrono::milliseconds limit);
  Answer await_batch();
  void collect(Answer answer, std::vector<Observation>& observations);

  Command command_;
  RuntimeOptions options_;
  File memory_;
  Exchange exchange_;
  File control_;
  File errors_;
  std::size_t errors_read_ = 0;
  const Slot* overdue_ = nullptr;
  std::optional<Process> process_;
};

}  // namespace tickwise::oracle
