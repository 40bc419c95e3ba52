// Takes one difference to its end: an accepted finding that excuses it, or a finding.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "fuzz/differential/finding_book.h"
#include "fuzz/differential/minimizer.h"

namespace tickwise::fuzz {

class Investigator {
 public:
  // `must_conclude`: a reduction that is stopped still ends in a finding.
  Investigator(Reproducer& reproducer, FindingBook& book, std::function<bool()> should_stop,
               bool must_conclude);

  // The finding that it was put down to, or null if it was given up.
  Finding* investigate(Difference difference);

 private:
  // A difference at its smallest with its own first divergence, and with any.
  struct Reduction {
    Finding strict;
    Finding general;
  };

  Finding* record_deviation(Difference difference);
  std::optional<Reduction> reduce(Difference difference, Process process);
  [[nodiscard]] Finding finding_of(const Difference& difference, bool fully_reduced) const;
  Finding* recognise(const Finding& finding);
  bool still_holds(FindingBook::Precedent& precedent);
  Finding* put_down_to_earlier(const Reduction& reduction, Process process);
  bool confirm(Finding& finding);
  Finding* record(Reduction reduction);
  Finding* record_unconfirmed(Finding finding, std::vector<oracle::Job> history);

  Reproducer* reproducer_;
  FindingBook* book_;
  std::function<bool()> should_stop_;
  bool must_conclude_;
  std::string original_source_;
  bool is_old_ = false;
};

}  // namespace tickwise::fuzz
