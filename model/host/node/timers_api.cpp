#include "model/host/node/timers_api.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/builtins/support.h"
#include "model/host/bound_method.h"
#include "model/host/node/event_emitter.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/promise_timers.h"
#include "model/host/node/replacements.h"
#include "model/host/node/warnings.h"
#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/native.h"
#include "model/runtime/operators.h"
#include "model/runtime/pinning.h"
#include "model/runtime/strings.h"
#include "model/runtime/tracking.h"

namespace tickwise::node {
namespace {

constexpr double kLongestDelay = 2147483647;

// Has an entry for each warning that is given only once.
const Intrinsic kWarningsGiven(make_object);
// The timers that a program has turned into numbers, by number.
const Intrinsic kTimersByNumber([](Agent& agent) { return agent.make<Object>(nullptr); });

void warn_of_delay(Agent& agent, double delay) {
  const String* name = "TimeoutOverflowWarning"_s;
  std::string_view fault = "does not fit into a 32-bit signed integer";
  if (!(delay > kLongestDelay)) {
    if (delay >= 0 || !node_host(agent).rules().warns_of_negative_and_nan_delays) return;
    name = delay < 0 ? "TimeoutNegativeWarning"_s : "TimeoutNaNWarning"_s;
    fault = delay < 0 ? "is a negative number" : "is not a number";
    Object* given = agent.intrinsic(kWarningsGiven);
    if (given->find_own(agent, name) != nullptr) return;
    given->append(agent, name, Value());
  }
  emit_warning(agent, name,
               make_string(agent, number_to_text(delay) + ' ' + std::string(fault) +
                                      ".\nTimeout duration was set to 1."));
}

Completion<double> to_milliseconds(Agent& agent, Value delay) {
  if (delay.is_undefined()) return 1.0;
  if (!delay.is_number()) delay = TRY(apply(agent, Arithmetic::Multiply, delay, Value::number(1)));
  const bool truncates = node_host(agent).rules().truncates_delays;
  const double milliseconds = exact_delay(agent, delay, truncates).as_number();
  if (milliseconds >= 1 && milliseconds <= kLongestDelay) {
    return truncates ? std::trunc(milliseconds) : milliseconds;
  }
  warn_of_delay(agent, milliseconds);
  return 1.0;
}

template <bool Repeats>
Completion<Value> set_timer(Agent& agent, const Call& call) {
  Object* callback = TRY(require_function(agent, call[0], "callback"));
  return TRY(start_timeout(agent, *callback, call[1], call.from(2), {.repeats = Repeats}));
}

// Node knows a timer by a property, which a proxy or an heir of one has too.
Completion<void> refuse_lookalike(Agent& agent, Value value, const String* mark) {
  if (value.is_object() && to_boolean(TRY(get(agent, value, mark)))) {
    unsupported("clearing an object that only looks like a timer");
  }
  return {};
}

Completion<Value> clear_timer(Agent& agent, const Call& call) {
  Value timer = call[0];
  if ((timer.is_number() || timer.is_string()) && agent.existing(kTimersByNumber) != nullptr) {
    // Which number a timer has varies, but not which timer the number stands for.
    if (timer.tracking() == Tracking::Varying) timer = timer.face_value();
    timer = peek(agent, agent.intrinsic(kTimersByNumber), MUST(to_property_key(agent, timer)));
    if (timer.is_object() && !timer.as_if<Timeout>()->answers_to_number) return Value::undefined();
  } else if (timer.is_number() && !timer.is_tracked() && timer.as_number() > 1) {
    unsupported("clearing a timer by a guessed number");
  }
  if (auto* timeout = timer.as_if<Timeout>()) {
    node_host(agent).timers.clear(agent, *timeout);
  } else {
    TRY(refuse_lookalike(agent, timer, "_onTimeout"_s));
  }
  return Value::undefined();
}

Completion<Value> timer_to_primitive(Agent& agent, const Call& call) {
  // Far from the small numbers that Node really gives, so that no literal matches one by chance.
  constexpr std::uint32_t kFirstNumber = 1'000'000;
  static constexpr Symbol kNumber{.description = "number"_s, .is_private = true};
  auto& timer = receiver<Timeout>(call);
  if (const Property* known = timer.find_own(agent, &kNumber)) return known->value;
  Object* timers = agent.intrinsic(kTimersByNumber);
  const Value count = peek(agent, timers, &kNumber);
  const std::uint32_t next = count.is_undefined() ? kFirstNumber : to_uint32(count.as_number()) + 1;
  timers->put(agent, &kNumber, Value::number(next));
  timers->append(agent, PropertyKey::index(next), &timer);
  timer.answers_to_number = true;
  return timer.append(agent, &kNumber, Value::number(next).tracked_as(Tracking::Varying)).value;
}

template <bool IsReferenced>
Completion<Value> reference_timer(Agent& agent, const Call& call) {
  return node_host(agent).timers.set_referenced(agent, receiver<Timeout>(call), IsReferenced);
}

template <bool IsReferenced>
Completion<Value> reference_immediate(Agent& agent, const Call& call) {
  node_host(agent).immediates.set_referenced(agent, receiver<Immediate>(call), IsReferenced);
  return call.this_value;
}

template <typename T>
Completion<Value> has_ref(Agent& /*agent*/, const Call& call) {
  return Value::boolean(receiver<T>(call).is_referenced);
}

Completion<Value> refresh_timer(Agent& agent, const Call& call) {
  node_host(agent).timers.refresh(agent, receiver<Timeout>(call));
  return call.this_value;
}

Completion<Value> close_timer(Agent& agent, const Call& call) {
  node_host(agent).timers.clear(agent, receiver<Timeout>(call));
  return call.this_value;
}

Completion<Value> set_immediate(Agent& agent, const Call& call) {
  return start_immediate(agent, *TRY(require_function(agent, call[0], "callback")), call.from(1));
}

Completion<Value> clear_immediate(Agent& agent, const Call& call) {
  NodeHost& host = node_host(agent);
  if (auto* immediate = call[0].as_if<Immediate>()) {
    host.immediates.clear(agent, *immediate);
  } else if (!agent.rules.has(Change::ClearImmediateChecks) && to_boolean(call[0])) {
    unsupported("clearImmediate of anything but an immediate, which corrupts this Node's queue");
  } else {
    TRY(refuse_lookalike(agent, call[0], "_onImmediate"_s));
  }
  return Value::undefined();
}

Completion<Value> dispose_of_timer(Agent& agent, const Call& call) {
  return clear_timer(agent, {.arguments = {&call.this_value, 1}});
}

Completion<Value> dispose_of_immediate(Agent& agent, const Call& call) {
  return clear_immediate(agent, {.arguments = {&call.this_value, 1}});
}

constexpr std::array kTimeoutMethods{
    method("refresh"_s, 0, refresh_timer).replaceable(),
    method("unref"_s, 0, reference_timer<false>).replaceable(),
    method("ref"_s, 0, reference_timer<true>).replaceable(),
    method("hasRef"_s, 0, has_ref<Timeout>).replaceable().since(Change::Node12Additions),
    method("close"_s, 0, close_timer).replaceable(),
    method(&symbols::kToPrimitive, 0, timer_to_primitive)
        .replaceable()
        .since(Change::Node12Additions),
    method(&symbols::kDispose, 0, dispose_of_timer).replaceable().since(Change::Node18Additions),
    missing("constructor"),
};
const Intrinsic kTimeoutPrototype(table_object<kTimeoutMethods, kObjectPrototype>);

constexpr std::array kImmediateMethods{
    method("ref"_s, 0, reference_immediate<true>),
    method("unref"_s, 0, reference_immediate<false>).replaceable(),
    method("hasRef"_s, 0, has_ref<Immediate>).replaceable().since(Change::Node12Additions),
    method(&symbols::kDispose, 0, dispose_of_immediate)
        .replaceable()
        .since(Change::Node18Additions),
    missing("constructor"),
};
constexpr std::array kImmediateInternals{
    missing("_idleNext _idlePrev _onImmediate _argv _destroyed").with(kPlain),
};
const Intrinsic kImmediatePrototype(table_object<kImmediateMethods, kObjectPrototype>);

const Intrinsic kSetInterval(shared_method<"setInterval", 2, set_timer<true>>);
const Intrinsic kClearTimeout(shared_method<"clearTimeout", 1, clear_timer>);
const Intrinsic kClearImmediate(shared_method<"clearImmediate", 1, clear_immediate>);
const Intrinsic kClearInterval(shared_method<"clearInterval", 1, clear_timer>);

constexpr std::array kFunctions{
    exported("setTimeout"_s, kSetTimeout),         exported("setImmediate"_s, kSetImmediate),
    exported("setInterval"_s, kSetInterval),       exported("clearTimeout"_s, kClearTimeout),
    exported("clearImmediate"_s, kClearImmediate), exported("clearInterval"_s, kClearInterval),
};

constexpr std::array kExports{
    include(kTimerFunctions),
    exported("promises"_s, kPromiseTimersModule).since(Change::Node20Additions),
    missing("active _unrefActive unenroll enroll").with(kPlain),
};

}  // namespace

constinit const BuiltinTable kTimerFunctions = kFunctions;
const Intrinsic kSetTimeout(shared_method<"setTimeout", 2, set_timer<false>>);
const Intrinsic kSetImmediate(shared_method<"setImmediate", 1, set_immediate>);
const Intrinsic kTimersModule(module_exports<kExports>);

Completion<Timeout*> start_timeout(Agent& agent, Object& callback, Value delay, Arguments arguments,
                                   TimerOptions options) {
  const double milliseconds = TRY(to_milliseconds(agent, delay));
  const Callback to_run(agent, options.repeats ? TaskKind::Interval : TaskKind::Timeout, &callback,
                        arguments, static_cast<std::uint32_t>(milliseconds));
  return &node_host(agent).timers.start(agent, agent.intrinsic(kTimeoutPrototype), to_run,
                                        milliseconds, options);
}

Immediate* start_immediate(Agent& agent, Object& callback, Arguments arguments) {
  auto* immediate =
      agent.make<Immediate>(agent.intrinsic(kImmediatePrototype), kImmediateInternals,
                            Callback(agent, TaskKind::Immediate, &callback, arguments));
  node_host(agent).immediates.add(agent, *immediate);
  return immediate;
}

Immediate* start_empty_immediate(Agent& agent) {
  const Value nothing = make_function(agent, ignore_event, 0, {}, "noop"_s);
  Object* exports = agent.existing(kTimersModule);
  if (!is_replaced(agent, exports, "setImmediate"_s, set_immediate)) {
    return start_immediate(agent, *nothing.as_object(), {});
  }
  invoke_replacement(agent, *exports, "setImmediate"_s, {&nothing, 1});
  return nullptr;
}

bool has_replaced_timers(Agent& agent, std::initializer_list<const String*> names) {
  Object* exports = agent.existing(kTimersModule);
  return exports != nullptr && std::ranges::any_of(names, [&](const String* name) {
           const Builtin& row =
               *std::ranges::find(kFunctions, name->view(),
                                  [](const Builtin& each) { return each.name.string->view(); });
           return !same_value(peek(agent, exports, name), agent.intrinsic(*row.intrinsic));
         });
}

void require_original_timers(Agent& agent, std::initializer_list<const String*> names) {
  if (has_replaced_timers(agent, names)) {
    unsupported("Node's own use of a replaced export of `timers`");
  }
}

}  // namespace tickwise::node
