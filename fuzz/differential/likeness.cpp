#include "fuzz/differential/likeness.h"

#include <algorithm>

namespace tickwise::fuzz {

Likeness::Likeness(const Difference& difference)
    : earlier_(&difference.comparison), gravest_(earlier_->symptom) {}

Likeness::Likeness(const Difference& difference, Features edited, std::span<const Finding> known)
    : Likeness(difference) {
  const Features before = difference.specimen.source.features;
  // A feature whose loss makes the symptom graver did nothing but change how the fault shows.
  if (edited != before && includes(before, edited))
    gravest_ = std::max(gravest_, Symptom::ExitCode);
  // An edit that brings in a known cause would make any program differ. The exception is a plain
  // rejection in the place of something that only served to fail, and then nothing else may change.
  needs_same_outputs_ = std::ranges::any_of(known, [&](const Finding& finding) {
    return includes(edited, finding.cause.features) && !includes(before, finding.cause.features);
  });
  is_ruled_out_ = needs_same_outputs_ && !includes(before | feature::Reject, edited);
}

bool Likeness::could_show_in(const Trial& trial) const {
  const Output& predicted = trial.predicted.output;
  if (needs_same_outputs_) return !is_ruled_out_ && predicted == earlier_->expected;
  // It takes two lines to get an order wrong.
  return gravest_ != Symptom::Order || std::ranges::count(predicted.text, '\n') > 1;
}

bool Likeness::shows_in(const Comparison& comparison) const {
  if (!comparison.differs() || comparison.deviation != earlier_->deviation) return false;
  if (needs_same_outputs_ && comparison.observed.output != earlier_->observed.output) return false;
  // A wrong exit code or a missing line may prove to be a wrong order. A crash or a hang stays one.
  return gravest_ >= Symptom::Crash ? comparison.symptom == gravest_
                                    : comparison.symptom <= gravest_;
}

}  // namespace tickwise::fuzz
