// One order of a program step by step, with the races on its way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/explain/explain.h"
#include "model/report/forks.h"
#include "model/report/subject.h"

namespace tickwise::report {

struct ExplainOptions {
  std::size_t order = 1;
  std::optional<std::int64_t> jitter_ms = kDefaultJitterMs;
  std::size_t most_steps = explain::kDefaultMostSteps;
};

class Explainer {
 public:
  // Throws a Refusal if the program does not compile, or has no such order.
  Explainer(Subject subject, const ExplainOptions& options);

  // The JSON of `explain`, as docs/explain.md has it. `mermaid` is null.
  [[nodiscard]] std::string document() const;
  // JSON for the stepper: this order, those that branch from it, and others if there is room.
  [[nodiscard]] std::string stepper_data() const;

  [[nodiscard]] const Listing& listing() const { return listing_; }
  [[nodiscard]] const Order& chosen() const { return listing_.orders[options_.order - 1]; }
  // Why a race may have more branches than are shown.
  [[nodiscard]] std::vector<std::string> caveats() const;

 private:
  [[nodiscard]] explain::Explanation explain_order(std::size_t order) const;

  Subject subject_;
  ExplainOptions options_;
  Listing listing_;
  explain::Explanation explanation_;
  ForkFinder forks_;
};

}  // namespace tickwise::report
