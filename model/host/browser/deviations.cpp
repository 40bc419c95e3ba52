#include "model/host/browser/deviations.h"

#include "model/async/promise.h"
#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"

namespace tickwise {
namespace {

template <Deviation Which>
void add(Profile& profile) {
  profile.browser.deviations |= 1U << static_cast<unsigned>(Which);
}

// A promise that never settles takes the result's place, which shows unless nothing uses it.
Completion<Value> call_and_maybe_drop(Agent& agent, const Call& given) {
  const Value result = TRY(call(agent, given.captured(0), Value(), given.arguments));
  return result.is_object() && browser_host(agent).choose_freely(2) == 1 ? make_promise(agent)
                                                                         : result;
}

Completion<Value> forgetful_then(Agent& agent, const Call& given) {
  const auto wrapped = [&](Value handler) {
    return is_callable(handler) ? make_function(agent, call_and_maybe_drop, 1, {handler}) : handler;
  };
  return call(agent, given.captured(0), given.this_value, {wrapped(given[0]), wrapped(given[1])});
}

}  // namespace

void let_then_drop_results(Agent& agent) {
  Object* prototype = agent.intrinsic(kPromisePrototype);
  const Value then = peek(agent, prototype, "then"_s);
  prototype->put(agent, "then"_s, make_function(agent, forgetful_then, 2, {then}, "then"_s),
                 kHidden);
}

std::vector<KnownDeviation> deviations_of(std::string_view browser) {
  using enum Deviation;
  if (browser == "firefox") {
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
  return {
      {"closed-port-drops-messages", add<ClosedPortDropsMessages>},
      {"interval-keeps-own-time", add<IntervalKeepsOwnTime>},
      {"intersections-are-unordered", add<IntersectionsAreUnordered>},
      {"microtask-keeps-nesting", add<MicrotaskKeepsNesting>},
      {"async-generator-forgets-its-task", add<AsyncGeneratorForgetsItsTask>},
      {"yield-star-drops-rejected-return",
       [](Profile& p) { p.language.yield_star_drops_rejected_return = true; }},
  };
}

}  // namespace tickwise
