#pragma once

#include <optional>

#include "model/host/host.h"
#include "model/runtime/repetition.h"
#include "model/trace/run.h"

namespace tickwise::explore {

// One program on one host, with its time in the hands of a clock. A thread has one at a time: they
// share its heap and its call stack. Use it inside `with_enough_stack`.
class Machine {
 public:
  // A machine between two steps.
  struct Snapshot {
    Heap::Snapshot heap;
    Recorder::Mark recorded;
    std::uint64_t steps = 0;
    unsigned observations = 0;
  };

  Machine(const Program& program, const HostFactory& host, const Limits& limits, Clock& clock,
          bool tracing);

  // False once the run is over, for whatever reason.
  bool step();
  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] int exit_code() const { return exit_code_; }
  // Whether a random number, or a clock in a way that the model does not follow, steered the run.
  [[nodiscard]] bool is_steered_by_chance() const;
  // Whether that is so, or the run rests on an assumption.
  [[nodiscard]] bool has_variable_order() const;
  [[nodiscard]] std::string_view assumption() const;  // see Run
  [[nodiscard]] OrderIdentity identity() const;
  // The callbacks and jobs that are queued.
  std::vector<Ticket> waiting();
  // Ends the machine's use.
  Run take_run();

  void save(Snapshot& snapshot);
  void restore(const Snapshot& snapshot);

  [[nodiscard]] Agent& agent() { return agent_; }
  [[nodiscard]] const Host& host() const { return *host_; }
  [[nodiscard]] const Recorder& recorder() const { return recorder_; }

 private:
  const Program& program_;
  Recorder recorder_;
  RepetitionProver prover_;
  Agent agent_;
  Host* host_;
  Problem problem_;
  int exit_code_ = 0;
};

}  // namespace tickwise::explore
