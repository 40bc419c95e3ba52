// The findings of a run: one for each cause, with their likely variants set aside.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "fuzz/differential/finding.h"
#include "fuzz/differential/variants.h"

namespace tickwise::fuzz {

struct FindingHooks {
  // Called for each new cause, and again for a simpler program with that cause.
  std::function<void(const Finding&)> report = [](const Finding&) {};
  // Called for the first few variants of each cause.
  std::function<void(const Finding&, const Cause& base)> report_variant = [](auto&&...) {};
  std::vector<std::string> known_ids;  // of findings that do not fail the run
};

class FindingBook {
 public:
  explicit FindingBook(FindingHooks hooks) : hooks_(std::move(hooks)) {}

  // Tells whether its cause is new.
  bool record(Finding finding);
  // Counts one more difference that reduced to this finding's cause.
  void count_again(Finding& known);
  Finding* find(const Cause& cause);
  [[nodiscard]] bool fails_the_run() const;

  [[nodiscard]] std::vector<Finding>& findings() { return findings_; }
  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

 private:
  [[nodiscard]] bool is_known(const std::string& id) const;
  bool set_aside_as_variant(const Finding& finding);

  FindingHooks hooks_;
  std::vector<Finding> findings_;
  Variants variants_;
};

}  // namespace tickwise::fuzz
