// How real browsers are known to break the standards. No host's profile has any of these. They
// serve to tell whether an order that the model forbids has a known cause.
#pragma once

#include <cstdint>

#include "model/host/browser/browser_rules.h"
#include "model/runtime/agent.h"

namespace tickwise::browser {

// One bit each in BrowserRules::deviations.
enum class Deviation : std::uint8_t {
  ClosedPortDropsMessages,
  IntervalKeepsOwnTime,
  MicrotaskKeepsNesting,
  ClampStartsEarly,
  IntersectionsAreUnordered,
  YieldForgetsItsTask,
  UnusedThenDropsResult,
  HiddenTabGetsFrames,
  AsyncGeneratorForgetsItsTask,
};

inline bool deviates(const BrowserRules& rules, Deviation deviation) {
  return (rules.deviations & (1U << static_cast<unsigned>(deviation))) != 0;
}

// UnusedThenDropsResult: from here on, what a handler returns may never resolve its promise.
void let_then_drop_results(Agent& agent);

}  // namespace tickwise::browser
