// Proves that a state repeats, apart from counters that nothing looks at: for ever, or until a
// clock says that the time has come.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "model/runtime/agent.h"
#include "model/runtime/host_hooks.h"

namespace tickwise {

// Belongs to one activation of something that loops: a call frame, a drain, the event loop.
struct RepetitionWatch {
  std::uint32_t countdown = 256;
  std::uint32_t attempt = 0;  // the proof that it has under way, if any
  std::uint32_t failures = 0;

  // Call once a round; when true, call RepetitionProver::look.
  bool is_due() { return --countdown == 0; }
};

class RepetitionProver {
 public:
  RepetitionProver();
  ~RepetitionProver();

  // `local` reports the looping thing's own state, such as a frame's position and values; it need
  // not be in the heap. The realm is always included. Stops the run as endless, with `cause` as the
  // message, once that is certain.
  void look(Agent& agent, RepetitionWatch& watch, Cell* local, std::string_view cause);
  // Drops any proof that is under way.
  void abandon();

  // Puts a program's question to the host's clock, as a busy wait if a loop is proved to be one.
  bool has_elapsed(Agent& agent, ElapsedQuestion question);
  // How often the answer has been no, outside the busy waits that the compiler found.
  [[nodiscard]] std::uint64_t refusals() const { return refusals_; }
  // Call at the end of a round in which it was. `ticket` belongs to the loop's activation and
  // starts at 0, `site` tells its loops apart, and `local` reports its state. If the rounds turn
  // out to do nothing but ask, what they count becomes Varying.
  void look_at_wait(Agent& agent, std::uint32_t& ticket, const void* site, Cell& local);
  void forget_wait();

  // The run's observed_trackings, with those that a proof has set aside.
  [[nodiscard]] unsigned observations() const;

 private:
  // False when the attempt has failed.
  bool advance(Agent& agent, Cell* local, std::string_view cause);

  void advance_wait(Agent& agent, Cell& local);

  struct Attempt;
  struct Wait;
  std::unique_ptr<Attempt> attempt_;
  std::unique_ptr<Wait> wait_;
  std::uint64_t refusals_ = 0;
  std::uint32_t waits_ = 0;
  std::uint32_t attempts_ = 0;
};

}  // namespace tickwise
