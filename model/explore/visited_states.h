#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "model/base/fingerprint.h"
#include "model/explore/machine.h"
#include "model/explore/printed_digest.h"
#include "model/explore/symbolic_clock.h"

namespace tickwise::explore {

// A machine between two steps, apart from what is known of its moments.
struct StateKey {
  Fingerprint digest{};
  // The variables that the future can depend on, in an order that equal digests share.
  std::vector<std::uint32_t> variables;
  std::uint64_t work = 0;
};

StateKey key_of(Machine& machine, const SymbolicClock& clock, PrintedDigest& printed);

// Many paths differ only in how timers were split into batches, and meet again. A state need not be
// explored if an equal one has been, with at least as much freedom in its times.
class VisitedStates {
 public:
  using Id = std::size_t;

  // Nothing if the state is covered. Otherwise it now covers others, until it is withdrawn.
  std::optional<Id> visit(const StateKey& key, const SymbolicClock& clock);
  void withdraw(Id id) { entries_[id].is_withdrawn = true; }
  void forget_all();

  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  struct Entry {
    std::size_t first_gap = 0;
    bool is_withdrawn = false;
  };

  struct FirstWord {
    std::size_t operator()(const Fingerprint& digest) const { return digest.front(); }
  };

  std::unordered_map<Fingerprint, std::vector<Id>, FirstWord> by_digest_;
  std::vector<Entry> entries_;
  std::vector<double> gaps_;
  std::uint64_t work_ = 0;
};

}  // namespace tickwise::explore
