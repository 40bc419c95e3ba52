#include "model/profiles/known_deviations.h"

#include "model/host/browser/deviations.h"

namespace tickwise {
namespace {

template <browser::Deviation Which>
void add(Profile& profile) {
  profile.browser.deviations |= 1U << static_cast<unsigned>(Which);
}

}  // namespace

std::vector<KnownDeviation> deviations_of(std::string_view name) {
  using enum browser::Deviation;
  if (name == "node") {
    return {
        {"receive-in-close-listener", [](Profile& p) { p.node.receive_crashes_on_close = true; }}};
  }
  if (name == "firefox") {
    return {
        {"try-wraps-promise", [](Profile& p) { p.language.try_reuses_native_promise = false; }},
        {"unused-then-drops-result", add<UnusedThenDropsResult>},
        {"yield-forgets-its-task", add<YieldForgetsItsTask>},
        {"interval-keeps-own-time", add<IntervalKeepsOwnTime>},
        {"clamp-starts-early", add<ClampStartsEarly>},
        {"intersections-are-unordered", add<IntersectionsAreUnordered>},
        {"hidden-tab-gets-frames", add<HiddenTabGetsFrames>},
        {"microtask-keeps-nesting", add<MicrotaskKeepsNesting>},
    };
  }
  if (name != "chromium") return {};
  return {
      {"closed-port-drops-messages", add<ClosedPortDropsMessages>},
      {"interval-keeps-own-time", add<IntervalKeepsOwnTime>},
      {"intersections-are-unordered", add<IntersectionsAreUnordered>},
      {"microtask-keeps-nesting", add<MicrotaskKeepsNesting>},
      {"async-generator-forgets-its-task", add<AsyncGeneratorForgetsItsTask>},
      {"yield-star-drops-rejected-return",
       [](Profile& p) { p.language.yield_star_drops_rejected_return = true; }},
      {"for-using-disposes-each-round",
       [](Profile& p) { p.language.for_using_disposes_each_round = true; }},
  };
}

}  // namespace tickwise
