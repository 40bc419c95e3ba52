#include "model/report/assertions.h"

#include <algorithm>

#include "model/report/wording.h"

namespace tickwise::report {

bool permits(const Subject& subject, const Output& output) {
  const Judgement judgement = judge(subject.program, subject.profile, output, subject.limits);
  if (judgement.verdict == Verdict::Inconclusive) {
    throw Refusal(describe(subject.file, judgement.problem));
  }
  return judgement.verdict == Verdict::Permitted;
}

bool guarantees(const Subject& subject, const Output& output,
                std::optional<std::int64_t> jitter_ms) {
  const Listing listing = list_orders(subject.program, subject.profile,
                                      {.limits = subject.limits, .jitter_ms = jitter_ms});
  const auto refutes = [&](const Run& run) {
    return run.problem.status == Status::Endless || (run.finished() && !run.matches(output));
  };
  if (std::ranges::any_of(listing.orders, refutes, &Order::run)) return false;
  for (const Order& order : listing.orders) {
    if (!order.run.finished()) throw Refusal(describe(subject.file, order.run.problem));
  }
  if (listing.incomplete) throw Refusal(describe(subject.file, *listing.incomplete));
  return true;
}

}  // namespace tickwise::report
