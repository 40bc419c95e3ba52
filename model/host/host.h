#pragma once

#include <functional>
#include <vector>

#include "model/host/clock.h"
#include "model/interpreter/program.h"
#include "model/runtime/agent.h"
#include "model/runtime/host_hooks.h"
#include "model/trace/recorder.h"

namespace tickwise {

// https://nodejs.org/api/process.html#exit-codes
inline constexpr int kUncaughtError = 1;
inline constexpr int kUnsettledModule = 13;

// Thrown as a C++ exception when the process ends with code still on the stack.
struct ProcessEnded {
  int exit_code = 0;
};

// An event loop. It lives in the heap, and between two steps it has no state anywhere else, so a
// search can save it there and come back.
class Host : public HostHooks {
 public:
  // Runs the main script, or one phase of the loop. Gives the exit code once there is one.
  virtual std::optional<int> step(Agent& agent) = 0;
  // The callbacks that are queued, jobs aside.
  virtual void list_waiting(std::vector<Ticket>& waiting) = 0;
  // Whether timers of one delay share a list, which runs as a batch.
  [[nodiscard]] virtual bool keeps_timers_in_lists() const { return false; }
  // Whether each of those timers has a drain after it, and has done nothing that the trace does not
  // show.
  [[nodiscard]] virtual bool has_plain_timers() const { return false; }

  Value read_clock(Agent& /*agent*/, ClockKind kind) final { return clock.read_for_program(kind); }
  bool has_elapsed(const ElapsedQuestion& question) final { return clock.has_elapsed(question); }
  std::optional<std::int64_t> pin_elapsed(ClockTerms reads) final {
    return clock.pin_elapsed(reads);
  }

  Clock& clock;
  const Program& program;

 protected:
  Host(Clock& clock, const Program& program) : clock(clock), program(program) {}
  ~Host() = default;
};

// All that a run needs to know of a profile, which must outlive it.
struct HostFactory {
  const LanguageRules* language = nullptr;
  // It also sets up the realm's global object.
  std::function<Host*(Agent&, Clock&, const Program&)> make;
};

// Writes to standard error what a runtime shows of an error that ends the process.
void print_fatal_error(Agent& agent, Value error);

}  // namespace tickwise
