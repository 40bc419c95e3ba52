#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "model/runtime/agent.h"
#include "model/runtime/tracer.h"

namespace tickwise {

// For a run that leaves time out: the callbacks that wait for the loop, of which any may come next.
// A host hands one over instead of queueing it if, whenever it runs, it runs alone and is followed
// by all of its ticks and jobs. It reports the backlog with its own state, and a step runs the one
// that has been chosen. Anything else it leaves in its own queues, where `list_waiting` shows it,
// or it calls `needs_time`.
class Backlog {
 public:
  struct Entry {
    Cell* subject = nullptr;
    void (*run)(Agent&, Cell&) = nullptr;  // for a host whose subjects do not say how
  };

  void remove(const Cell& subject) {
    std::erase_if(entries, [&](Entry entry) { return entry.subject == &subject; });
  }
  void trace(Tracer& tracer) {
    for (const Entry entry : entries) tracer(entry.subject);
    for (Cell* cell : kept) tracer(cell);
    if (chosen) tracer(chosen->subject);
  }

  std::vector<Entry> entries;   // oldest first
  std::optional<Entry> chosen;  // while it runs
  std::vector<Cell*> kept;      // from the collector
};

[[noreturn]] inline void needs_time() { unsupported("what depends on time, in a run without it"); }

}  // namespace tickwise
