// How real browsers are known to break the standards. No host's profile has any of these. They
// serve to tell whether an order that the model forbids has a known cause.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/host/profile.h"

namespace tickwise {

class Agent;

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

struct KnownDeviation {
  std::string_view name;  // a finding's id
  void (*apply)(Profile&);
};

// Of "chromium" or "firefox", the commonest first.
std::vector<KnownDeviation> deviations_of(std::string_view browser);

// UnusedThenDropsResult: from here on, what a handler returns may never resolve its promise.
void let_then_drop_results(Agent& agent);

}  // namespace tickwise
