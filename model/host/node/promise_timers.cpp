#include "model/host/node/promise_timers.h"

#include <array>

#include "model/async/async.h"
#include "model/builtins/support.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/promise_relay.h"
#include "model/host/node/replacements.h"
#include "model/host/node/timers_api.h"
#include "model/host/web/abort.h"

namespace tickwise::node {
namespace {

// Exists if the module was loaded while a function that it copies from `timers` was replaced.
const Intrinsic kCopiedReplacement(make_object);

bool has_replaced_clearing(Agent& agent) {
  return has_replaced_timers(agent, {"clearTimeout"_s, "clearInterval"_s, "clearImmediate"_s});
}

void require_original_clearing(Agent& agent) {
  if (agent.existing(kCopiedReplacement) != nullptr || has_replaced_clearing(agent)) {
    unsupported("cancelling a timer of `timers/promises`, with an export of `timers` replaced");
  }
}

struct Options {
  web::AbortSignal* signal = nullptr;
  bool is_referenced = true;
};

// Throws, too, if the signal has been aborted already.
Completion<Options> read_options(Agent& agent, Value delay, Value given) {
  const NodeRules& rules = node_host(agent).rules();
  if (rules.promise_timers_require_number && !delay.is_undefined() && !delay.is_number()) {
    return throw_invalid_argument(agent, "delay", "of type number", delay);
  }
  // Before Node 15 these are reached through util.promisify alone, and have no options.
  if (given.is_undefined() || !agent.rules.has(Change::Node15Additions)) return Options{};
  if (given.as_if<Object>() == nullptr) unsupported("timer options that are no plain object");
  web::AbortSignal* signal = TRY(web::signal_option(agent, given));
  const Value ref = TRY(get(agent, given, "ref"_s));
  if (!ref.is_undefined() && !ref.is_boolean()) {
    return throw_invalid_argument(agent, "options.ref", "of type boolean", ref);
  }
  TRY(throw_if_aborted(agent, signal));
  return Options{.signal = signal, .is_referenced = ref.is_undefined() || ref.as_boolean()};
}

// Ties a timeout or an immediate to a signal until its promise settles.
class Cancellation final : public Continuation {
 public:
  Cancellation(Object& timer, Promise& promise, web::AbortSignal& signal)
      : timer_(&timer), promise_(&promise), signal_(&signal) {}

  Promise* start(Agent& agent) {
    listener_ = bind_method<&Cancellation::cancel>(agent, *this);
    signal_->watch(agent, *listener_);
    Promise* before_finally = relay(agent, promise_, 1);
    before_finally->then(agent, *this);
    return relay(agent, before_finally, kJobsInSafeFinally - 1);
  }

  void settled(Agent& agent, bool /*fulfilled*/, Value /*result*/) override {
    signal_->unwatch(agent, *listener_);
  }
  void trace(Tracer& tracer) override { tracer(timer_, promise_, signal_, listener_); }

 private:
  // cancelListenerHandler
  Completion<Value> cancel(Agent& agent, const Call& /*call*/) {
    NodeHost& host = node_host(agent);
    if (auto* timeout = timer_->as_if<Timeout>()) {
      if (timeout->is_destroyed) return Value::undefined();
      require_original_clearing(agent);
      host.timers.clear(agent, *timeout);
    } else {
      auto& immediate = *timer_->as_if<Immediate>();
      if (immediate.is_destroyed) return Value::undefined();
      require_original_clearing(agent);
      host.immediates.clear(agent, immediate);
    }
    promise_->reject(agent, make_abort_error(agent, *signal_));
    return Value::undefined();
  }

  Object* timer_;
  Promise* promise_;
  web::AbortSignal* signal_;
  Object* listener_ = nullptr;
};

// Without a delay it is an immediate.
Completion<Value> wait(Agent& agent, std::optional<Value> delay, Value value, Value given) {
  Completion<Options> checked = read_options(agent, delay.value_or(Value()), given);
  if (checked.threw()) return make_rejected_promise(agent, agent.exception());
  const Options options = checked.take();
  Promise* promise = make_promise(agent);
  Object& resolve = *create_resolving_functions(agent, *promise).resolve_function;
  Object* timer = nullptr;
  if (delay) {
    Completion<Timeout*> timeout = start_timeout(agent, resolve, *delay, {&value, 1},
                                                 {.is_referenced = options.is_referenced});
    if (timeout.threw()) return make_rejected_promise(agent, agent.exception());
    timer = timeout.take();
  } else {
    Immediate* immediate = start_immediate(agent, resolve, {&value, 1});
    node_host(agent).immediates.set_referenced(agent, *immediate, options.is_referenced);
    timer = immediate;
  }
  if (!options.is_referenced) require_original(agent, *timer, "unref"_s);
  if (options.signal == nullptr) return promise;
  if (value.is_object()) require_no_inherited_then(agent);
  require_original_species(agent);
  return agent.make<Cancellation>(*timer, *promise, *options.signal)->start(agent);
}

// The body of the async generator `setInterval`. Beats that come while it is not asked are kept.
class IntervalBody final : public Coroutine {
 public:
  explicit IntervalBody(const Call& call) : delay_(call[0]), value_(call[1]), options_(call[2]) {}

  Completion<Suspension> resume(Agent& agent, Resumption how, Value received) override {
    Completion<Suspension> outcome =
        how == Resumption::Throw ? agent.throw_value(received) : advance(agent, how, received);
    if (outcome.threw() || state_ == State::Ended) {
      require_original_clearing(agent);
      if (timer_ != nullptr) node_host(agent).timers.clear(agent, *timer_);
      if (listener_ != nullptr) signal_->unwatch(agent, *listener_);
    }
    return outcome;
  }

  void trace(Tracer& tracer) override {
    tracer(delay_, value_, options_, timer_, signal_, listener_, sleep_, beats_, state_);
  }

 private:
  enum class State : std::uint8_t { New, Sleeping, AwaitingValue, Yielding, Returning, Ended };

  Completion<Suspension> advance(Agent& agent, Resumption how, Value received) {
    if (how == Resumption::Return)
      return suspend(State::Returning, Suspension::Kind::Await, received);
    if (state_ == State::Returning)
      return suspend(State::Ended, Suspension::Kind::Return, received);
    if (state_ == State::AwaitingValue) {
      return suspend(State::Yielding, Suspension::Kind::Yield, received);
    }
    if (state_ == State::New) TRY(start(agent));
    if (state_ == State::Yielding) --beats_;
    if (beats_ > 0) return suspend(State::AwaitingValue, Suspension::Kind::Await, value_);
    TRY(throw_if_aborted(agent, signal_));
    sleep_ = make_promise(agent);
    return suspend(State::Sleeping, Suspension::Kind::Await, sleep_);
  }

  Suspension suspend(State state, Suspension::Kind kind, Value value) {
    state_ = state;
    return {.kind = kind, .value = value};
  }

  Completion<void> start(Agent& agent) {
    const Options options = TRY(read_options(agent, delay_, options_));
    timer_ = TRY(start_timeout(agent, *bind_method<&IntervalBody::beat>(agent, *this), delay_, {},
                               {.repeats = true, .is_referenced = options.is_referenced}));
    if (!options.is_referenced) require_original(agent, *timer_, "unref"_s);
    signal_ = options.signal;
    if (signal_ != nullptr) {
      listener_ = bind_method<&IntervalBody::cancel>(agent, *this);
      signal_->watch(agent, *listener_);
    }
    return {};
  }

  Completion<Value> beat(Agent& agent, const Call& /*call*/) {
    ++beats_;
    if (sleep_ != nullptr) std::exchange(sleep_, nullptr)->resolve(agent, Value::undefined());
    return Value::undefined();
  }

  Completion<Value> cancel(Agent& agent, const Call& /*call*/) {
    require_original_clearing(agent);
    node_host(agent).timers.clear(agent, *timer_);
    if (Promise* sleep = std::exchange(sleep_, nullptr)) {
      sleep->resolve(agent, make_rejected_promise(agent, make_abort_error(agent, *signal_)));
    }
    return Value::undefined();
  }

  Value delay_;
  Value value_;
  Value options_;
  Timeout* timer_ = nullptr;
  web::AbortSignal* signal_ = nullptr;
  Object* listener_ = nullptr;
  Promise* sleep_ = nullptr;
  std::uint64_t beats_ = 0;
  State state_ = State::New;
};

Completion<Value> set_timeout(Agent& agent, const Call& call) {
  return wait(agent, call[0], call[1], call[2]);
}

Completion<Value> set_immediate(Agent& agent, const Call& call) {
  return wait(agent, std::nullopt, call[0], call[1]);
}

Completion<Value> set_interval(Agent& agent, const Call& call) {
  return make_async_generator(agent, agent.intrinsic(kAsyncGeneratorPrototype),
                              *agent.make<IntervalBody>(call));
}

constexpr ObjectClass kSchedulerClass{"Scheduler"};

void require_scheduler(const Call& call) {
  if (!call.this_value.is_object() ||
      &call.this_value.as_object()->object_class() != &kSchedulerClass) {
    unsupported("a scheduler's method called on another object");
  }
}

Completion<Value> scheduler_yield(Agent& agent, const Call& call) {
  require_scheduler(call);
  return set_immediate(agent, {});
}

Completion<Value> scheduler_wait(Agent& agent, const Call& call) {
  require_scheduler(call);
  Value options = call[1];
  // Node 18 passes the signal on, and nothing else.
  if (!agent.rules.has(Change::SchedulerPassesOptions) && options.is_object()) {
    options = make_object(agent);
    options.as_object()->append(agent, "signal"_s, TRY(get(agent, call[1], "signal"_s)));
  }
  return wait(agent, call[0], Value::undefined(), options);
}

Value make_scheduler(Agent& agent, Object& /*exports*/) {
  static constexpr std::array kRows{method("yield"_s, 0, scheduler_yield).replaceable(),
                                    method("wait"_s, 2, scheduler_wait).replaceable(),
                                    missing("constructor")};
  return agent.make<Object>(agent.intrinsic(kObjectPrototype), kSchedulerClass, kRows);
}

constexpr std::array kExports{
    exported("setTimeout"_s, 2, set_timeout),
    exported("setImmediate"_s, 1, set_immediate),
    exported("setInterval"_s, 2, set_interval),
    computed("scheduler"_s, make_scheduler, kPlain).replaceable(),
};

}  // namespace

const Intrinsic kPromiseTimersModule([](Agent& agent) {
  if (has_replaced_clearing(agent)) agent.intrinsic(kCopiedReplacement);
  return module_exports<kExports>(agent);
});

}  // namespace tickwise::node
