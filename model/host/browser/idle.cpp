// https://w3c.github.io/requestidlecallback/
#include "model/host/browser/idle.h"

#include <algorithm>
#include <array>

#include "model/host/browser/browser_host.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/handles.h"
#include "model/host/browser/scheduler.h"

namespace tickwise::browser {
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
Completion<Value> time_remaining(Agent& agent, const Invocation& call) {
  const double now = face_time(agent);
  Object& period = *call.this_value.as_object();
  if (slot(agent, period, "end"_s).is_empty())
    set_slot(agent, period, "end"_s, Value::number(now + kLongestIdlePeriodMs));
  const double left = slot(agent, period, "end"_s).as_number() - now;
  return Value::number(std::max(left, 0.0)).tracked_as(Tracking::Varying);
}

extern const Interface kDeadline;
constexpr std::array kDeadlineRows{slot_attribute<kDeadline, "didTimeout">(),
                                   operation<kDeadline, time_remaining>("timeRemaining"_s, 0)};
const Interface kDeadline{"IdleDeadline"_s, nullptr, kDeadlineRows};

void IdleCallback::withdraw(Agent& agent) {
  erase_item(idle_callbacks(agent).callbacks, *this);
  browser_host(agent).tasks.cancel(agent, *this);
  if (timeout != nullptr) browser_host(agent).tasks.cancel(agent, *timeout);
}

void IdleCallback::invoke(Agent& agent, bool did_time_out) {
  withdraw(agent);
  Object& deadline = instantiate(agent, kDeadline);
  set_slot(agent, deadline, "didTimeout"_s, Value::boolean(did_time_out));
  if (did_time_out) set_slot(agent, deadline, "end"_s, Value::number(0));
  enter_background_priority(agent);
  browser_host(agent).run_callback(agent, callback_, Value(), {&deadline});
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

Completion<Value> request_idle_callback(Agent& agent, const Invocation& call) {
  TRY(callback_argument(agent, call));
  const Dictionary options(call, 1, "IdleRequestOptions");
  const auto timeout =
      static_cast<std::uint32_t>(TRY(to_long(agent, TRY(options.member(agent, "timeout"_s)))));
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

Completion<Value> cancel_idle_callback(Agent& agent, const Invocation& call) {
  if (IdleCallback* callback = TRY(find_by_handle(agent, idle_callbacks(agent).callbacks, call[0])))
    callback->withdraw(agent);
  return Value::undefined();
}

constexpr std::array kGlobals{
    exposed<kDeadline>("IdleDeadline"_s),
    operation<kWindowInterface, request_idle_callback>("requestIdleCallback"_s, 1),
    operation<kWindowInterface, cancel_idle_callback>("cancelIdleCallback"_s, 1),
};

}  // namespace

const BuiltinTable kIdleGlobals = kGlobals;

}  // namespace tickwise::browser
