#include "model/host/browser/deviations.h"

#include "model/async/promise.h"
#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"

namespace tickwise::browser {
namespace {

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

}  // namespace tickwise::browser
