#pragma once

#include <cstdint>
#include <vector>

#include "model/explore/untimed_run.h"

namespace tickwise::explore {

// The part of a state that does not belong to one waiting callback alone. It is found through
// `trace`, so it needs to know nothing of what the callbacks do. Its cells are kept from the
// collector for as long as it lives.
class SharedCells {
 public:
  explicit SharedCells(UntimedRun& run);
  ~SharedCells() { run_.backlog().kept.clear(); }
  SharedCells(const SharedCells&) = delete;
  SharedCells& operator=(const SharedCells&) = delete;

  // Those that are not as they were. Joins are left out.
  std::vector<Cell*> changed();
  [[nodiscard]] const std::vector<Cell*>& joins() const { return joins_; }

 private:
  UntimedRun& run_;
  std::vector<Cell*> watched_;
  std::vector<Fingerprint> contents_;  // of each
  std::vector<Cell*> joins_;
};

}  // namespace tickwise::explore
