// https://w3c.github.io/requestidlecallback/
#include "model/host/browser/idle.h"

#include <algorithm>
#include <array>

#include "model/host/browser/browser_host.h"
#include "model/host/browser/idl.h"
#include "model/host/browser/scheduler.h"

namespace tickwise {
namespace {

constexpr double kLongestIdlePeriodMs = 50;

class IdleCallback final : public Task {
 public:
  IdleCallback(Value id, Value callback)
      : Task(TaskSource::Idle), handle(id), callback_(callback) {}

  void run(Agent& agent) override { invoke(agent, false); }
  void invoke(Agent& agent, bool did_time_out);
  void withdraw(Agent& agent);
  void trace(Tracer& tracer) override {
    Task::trace(tracer);
    tracer(handle, timeout, is_runnable, callback_);
  }

  Value handle;
  Task* timeout = nullptr;
  bool is_runnable = false;  // an idle period has begun since it was requested

 private:
  Value callback_;
};

struct IdleCallbacks final : Object {
  IdleCallbacks() : Object(nullptr) {}
  void trace(Tracer& tracer) override { tracer(callbacks, next_period, handles); }

  HeapQueue<IdleCallback*> callbacks;
  Task* next_period = nullptr;
  HandleCounter handles;
};
const Intrinsic kIdleCallbacks(make_state<IdleCallbacks>);
IdleCallbacks& idle_callbacks(Agent& agent) {
  return state_of<IdleCallbacks>(agent, kIdleCallbacks);
}

double face_time(Agent& agent) {
  return agent.host().read_clock(agent, ClockKind::Monotonic).face_value().as_number();
}

// How long a period lasts is the browser's choice. The one here starts with the first question.
Completion<Value> time_remaining(Agent& agent, const Call& call) {
  const double now = face_time(agent);
  Value& deadline = call.captured(0);
  if (deadline.is_undefined()) deadline = Value::number(now + kLongestIdlePeriodMs);
  return Value::number(std::max(deadline.as_number() - now, 0.0)).tracked_as(Tracking::Varying);
}

void IdleCallback::withdraw(Agent& agent) {
  erase_item(idle_callbacks(agent).callbacks, *this);
  browser_host(agent).tasks.cancel(agent, *this);
  if (timeout != nullptr) browser_host(agent).tasks.cancel(agent, *timeout);
}

void IdleCallback::invoke(Agent& agent, bool did_time_out) {
  static constexpr ObjectClass kDeadlineClass{"IdleDeadline"};
  withdraw(agent);
  auto* deadline = agent.make<Object>(agent.intrinsic(kObjectPrototype), kDeadlineClass);
  deadline->append(agent, "didTimeout"_s, Value::boolean(did_time_out), kFrozen);
  deadline->append(
      agent, "timeRemaining"_s,
      make_function(agent, time_remaining, 0, {did_time_out ? Value::number(0) : Value()}),
      kHidden);
  enter_background_priority(agent);
  browser_host(agent).run_callback(agent, callback_, Value(), {deadline});
}

// https://w3c.github.io/requestidlecallback/#start-an-idle-period-algorithm
void start_idle_period(Agent& agent, Arguments /*values*/) {
  IdleCallbacks& state = idle_callbacks(agent);
  state.next_period = nullptr;
  for (IdleCallback* callback : state.callbacks) {
    if (!std::exchange(callback->is_runnable, true))
      browser_host(agent).tasks.add(agent, *callback);
  }
}

void time_out(Agent& agent, Arguments values) {
  values[0].as_internal<IdleCallback>()->invoke(agent, true);
}

Completion<Value> request_idle_callback(Agent& agent, const Call& call) {
  TRY(require_callable(agent, call[0]));
  const auto timeout =
      static_cast<std::uint32_t>(TRY(to_long(agent, TRY(member_of(agent, call[1], "timeout"_s)))));
  IdleCallbacks& state = idle_callbacks(agent);
  TaskSources& tasks = browser_host(agent).tasks;
  auto* callback = agent.make<IdleCallback>(state.handles.next(agent), call[0]);
  callback->ticket = agent.recorder.queue(TaskKind::Idle, agent.source_offset);
  agent.recorder.note_callback(callback->ticket, *call[0].as_object());
  state.callbacks.push(agent.heap, callback);
  if (state.next_period == nullptr) {
    state.next_period =
        &make_task(agent, TaskSource::IdlePeriod, TaskKind::HiddenJob, start_idle_period);
    agent.recorder.label(state.next_period->ticket,
                         {"start an idle period",
                          "Idle callbacks can run only once the browser has nothing else to do."});
    tasks.add(agent, *state.next_period);
  }
  if (timeout != 0) {
    callback->timeout = &make_task(agent, TaskSource::IdleTimeout, TaskKind::Idle, time_out,
                                   {Value::internal(callback)});
    tasks.add(agent, *callback->timeout, timeout);
  }
  return callback->handle;
}

Completion<Value> cancel_idle_callback(Agent& agent, const Call& call) {
  if (IdleCallback* callback = TRY(find_by_handle(agent, idle_callbacks(agent).callbacks, call[0])))
    callback->withdraw(agent);
  return Value::undefined();
}

constexpr std::array kGlobals{
    method("requestIdleCallback"_s, 1, request_idle_callback),
    method("cancelIdleCallback"_s, 1, cancel_idle_callback),
};

}  // namespace

const BuiltinTable kIdleGlobals = kGlobals;

}  // namespace tickwise
