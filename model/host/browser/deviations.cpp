#include "model/host/browser/deviations.h"

namespace tickwise {
namespace {

template <Deviation Which>
void add(Profile& profile) {
  profile.browser.deviations |= 1U << static_cast<unsigned>(Which);
}

}  // namespace

std::vector<KnownDeviation> deviations_of(std::string_view browser) {
  using enum Deviation;
  if (browser == "firefox") {
    return {
        {"try-wraps-promise", [](Profile& p) { p.language.try_reuses_native_promise = false; }},
        {"interval-keeps-own-time", add<IntervalKeepsOwnTime>},
        {"clamp-starts-early", add<ClampStartsEarly>},
        {"microtask-keeps-nesting", add<MicrotaskKeepsNesting>},
    };
  }
  return {
      {"closed-port-drops-messages", add<ClosedPortDropsMessages>},
      {"interval-keeps-own-time", add<IntervalKeepsOwnTime>},
      {"intersections-are-unordered", add<IntersectionsAreUnordered>},
      {"microtask-keeps-nesting", add<MicrotaskKeepsNesting>},
      {"yield-star-drops-rejected-return",
       [](Profile& p) { p.language.yield_star_drops_rejected_return = true; }},
  };
}

}  // namespace tickwise
