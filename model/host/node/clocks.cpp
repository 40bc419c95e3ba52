#include "model/host/node/clocks.h"

#include <array>
#include <cmath>

#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/replacements.h"
#include "model/runtime/array.h"
#include "model/runtime/conversions.h"
#include "model/runtime/host_hooks.h"
#include "model/runtime/native.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"
#include "model/runtime/tracking.h"

namespace tickwise::node {
namespace {

constexpr double kNanosecondsPerSecond = 1e9;

double face_nanoseconds(Value read) { return std::round(read.face_value().as_number() * 1e6); }

Completion<Value> performance_now(Agent& agent, const Call& call) {
  if (agent.rules.has(Change::NowChecksReceiver) &&
      !same_value(call.this_value, agent.intrinsic(kPerformance))) {
    unsupported("performance.now called on another object");
  }
  return agent.host().read_clock(agent, ClockKind::Monotonic);
}

Completion<Value> hrtime_bigint(Agent& agent, const Call& /*call*/) {
  const Value read = agent.host().read_clock(agent, ClockKind::Monotonic);
  return Value::bigint(make_string(agent, number_to_text(face_nanoseconds(read))))
      .tracked_as(Tracking::ClockNanoseconds, read.clock_terms());
}

// Seconds and nanoseconds apart are no read plus a constant, so the model follows them no further.
Completion<Value> hrtime(Agent& agent, const Call& call) {
  if (!call[0].is_undefined() && call[0].as_if<Array>() == nullptr) {
    return throw_invalid_argument(agent, "time", "an instance of Array", call[0]);
  }
  double total = face_nanoseconds(agent.host().read_clock(agent, ClockKind::Monotonic));
  if (!call[0].is_undefined()) {
    const Value seconds = TRY(get(agent, call[0], PropertyKey::index(0)));
    const Value rest = TRY(get(agent, call[0], PropertyKey::index(1)));
    total -= TRY(to_number(agent, seconds.face_value())) * kNanosecondsPerSecond;
    total -= TRY(to_number(agent, rest.face_value()));
  }
  const double seconds = std::floor(total / kNanosecondsPerSecond);
  const std::array parts{
      Value::number(seconds).tracked_as(Tracking::Varying),
      Value::number(total - (seconds * kNanosecondsPerSecond)).tracked_as(Tracking::Varying)};
  return make_array(agent, parts);
}

constexpr std::array kHrtimeProperties{
    function_basics(),
    exported("bigint"_s, 0, hrtime_bigint),
    missing("prototype"),
};

constexpr std::array kPerformanceProperties{
    method("now"_s, 0, performance_now).replaceable(),
    to_string_tag<"Performance">().replaceable().since(Change::Node20Additions),
    missing("timeOrigin mark measure clearMarks clearMeasures clearResourceTimings getEntries "
            "getEntriesByName getEntriesByType setResourceTimingBufferSize toJSON nodeTiming "
            "eventLoopUtilization timerify markResourceTiming onresourcetimingbufferfull "
            "addEventListener removeEventListener dispatchEvent constructor"),
};

constexpr std::array kPerfHooks{
    intrinsic("performance"_s, kPerformance).with(kPlain),
    missing("Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver "
            "PerformanceObserverEntryList PerformanceResourceTiming constants createHistogram "
            "createSlidingWindowHistogram eventLoopUtilization importHistogram "
            "monitorEventLoopDelay timerify")
        .with(kPlain),
};

}  // namespace

const Intrinsic kPerfHooksModule(module_exports<kPerfHooks>);

const Intrinsic kHrtime([](Agent& agent) -> Object* {
  return make_constructor(agent, "hrtime"_s, 1, hrtime, kHrtimeProperties);
});

const Intrinsic kPerformance([](Agent& agent) {
  static constexpr ObjectClass kPerformanceClass{"Performance"};
  return agent.make<Object>(agent.intrinsic(kObjectPrototype), kPerformanceClass,
                            kPerformanceProperties);
});

}  // namespace tickwise::node
