// Proves that a run never ends: its state repeats, apart from counters that nothing looks at.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "model/runtime/agent.h"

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
  // The run's observed_trackings, with those that a proof has set aside.
  [[nodiscard]] unsigned observations() const;

 private:
  // False when the attempt has failed.
  bool advance(Agent& agent, Cell* local, std::string_view cause);

  struct Attempt;
  std::unique_ptr<Attempt> attempt_;
  std::uint32_t attempts_ = 0;
};

}  // namespace tickwise
