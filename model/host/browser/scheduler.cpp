#include "model/host/browser/scheduler.h"

#include <algorithm>
#include <array>

#include "model/async/promise.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/idl.h"
#include "model/host/web/abort.h"
#include "model/host/web/dom_exception.h"
#include "model/host/web/event.h"

namespace tickwise {
namespace {

enum class Priority : std::uint8_t { Background, UserVisible, UserBlocking };
constexpr std::array kPriorityNames{"background"_s, "user-visible"_s, "user-blocking"_s};

Value name_of(Priority priority) { return kPriorityNames.at(static_cast<std::size_t>(priority)); }

Completion<Priority> to_priority(Agent& agent, Value value) {
  const auto* found =
      std::ranges::find(kPriorityNames, TRY(to_string(agent, value))->view(), &String::view);
  if (found == kPriorityNames.end())
    return throw_type_error(agent, "The value is not a valid TaskPriority.");
  return static_cast<Priority>(found - kPriorityNames.begin());
}

// A TaskSignal is an AbortSignal that keeps its controller under this key.
constexpr Symbol kControllerKey{.description = "#controller"_s, .is_private = true};

struct TaskController final : Object {
  static constexpr ObjectClass kClass{"TaskController"};

  TaskController(Object* prototype, AbortSignal& own) : Object(prototype, kClass), signal(&own) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(signal, priority, is_changing);
  }

  AbortSignal* signal;
  Priority priority = Priority::UserVisible;
  bool is_changing = false;
};

TaskController* controller_of(Agent& agent, AbortSignal* signal) {
  const Property* slot = signal != nullptr ? signal->find_own(agent, &kControllerKey) : nullptr;
  return slot != nullptr ? slot->value.as_if<TaskController>() : nullptr;
}

// https://wicg.github.io/scheduling-apis/#scheduling-state
struct SchedulingState final : Cell {
  void trace(Tracer& tracer) override { tracer(signal, controller, fixed); }
  [[nodiscard]] Priority priority() const {
    return controller != nullptr ? controller->priority : fixed;
  }

  AbortSignal* signal = nullptr;
  TaskController* controller = nullptr;  // if the priority follows one
  Priority fixed = Priority::UserVisible;
};

// With no callback, it is the continuation of a `yield`.
class ScheduledTask final : public Task {
 public:
  ScheduledTask(SchedulingState& state, Value callback, Promise& result)
      : Task(TaskSource::Scheduler), state_(&state), callback_(callback), result_(&result) {}

  static Promise* post(Agent& agent, SchedulingState& state, Value callback, std::uint32_t delay) {
    if (state.signal != nullptr && state.signal->is_aborted())
      return make_rejected_promise(agent, state.signal->reason());
    auto* task = agent.make<ScheduledTask>(state, callback, *make_promise(agent));
    task->ticket = agent.recorder.queue(
        callback.is_undefined() ? TaskKind::Continuation : TaskKind::PostedTask,
        agent.source_offset, delay);
    if (callback.is_object()) agent.recorder.note_callback(task->ticket, *callback.as_object());
    if (state.signal != nullptr) {
      task->on_abort_ = bind_method<&ScheduledTask::abort>(agent, *task);
      state.signal->watch(agent, *task->on_abort_);
    }
    if (delay != 0) {
      task->delay_task_ = &make_task(agent, TaskSource::SchedulerDelay, TaskKind::HiddenJob,
                                     end_delay, {Value::internal(task)});
      agent.recorder.label(
          task->delay_task_->ticket,
          {"end the delay", "A posted task cannot be picked until its delay is over."});
    }
    // A delay that ends meanwhile queues its task at once, ahead of this one.
    TaskSources& tasks = browser_host(agent).tasks;
    while (Task* ended =
               delay == 0 ? tasks.take_in_parallel(agent, TaskSource::SchedulerDelay) : nullptr)
      ended->run(agent);
    tasks.add(agent, delay != 0 ? *task->delay_task_ : *task, delay);
    return task->result_;
  }

  [[nodiscard]] int priority() const override {
    return (2 * static_cast<int>(state_->priority())) + (callback_.is_undefined() ? 1 : 0);
  }

  // https://wicg.github.io/scheduling-apis/#schedule-a-posttask-task
  // The callback's own microtasks run as it returns, and so before the promise is settled.
  void run(Agent& agent) override {
    BrowserHost& host = browser_host(agent);
    bool threw = false;
    if (!callback_.is_undefined()) {
      agent.realm->job_context = state_;
      host.run_script(agent, [&] {
        const Completion<Value> outcome = call(agent, callback_, Value());
        threw = outcome.threw();
        outcome_ = threw ? agent.exception() : outcome.take();
      });
    }
    if (on_abort_ != nullptr) state_->signal->unwatch(agent, *on_abort_);
    if (result_->state() != Promise::State::Pending) return;
    agent.realm->job_context = state_;
    host.run_script(agent, [&] {
      threw ? result_->reject(agent, outcome_) : result_->resolve(agent, outcome_);
    });
  }

  void trace(Tracer& tracer) override {
    Task::trace(tracer);
    tracer(state_, callback_, outcome_, result_, on_abort_, delay_task_);
  }

 private:
  static void end_delay(Agent& agent, Arguments values) {
    auto& task = *values[0].as_internal<ScheduledTask>();
    task.delay_task_ = nullptr;
    browser_host(agent).tasks.add(agent, task);
  }

  Completion<Value> abort(Agent& agent, const Call& /*call*/) {
    browser_host(agent).tasks.cancel(agent, delay_task_ != nullptr ? *delay_task_ : *this);
    result_->reject(agent, state_->signal->reason());
    return Value::undefined();
  }

  SchedulingState* state_;
  Value callback_;
  Value outcome_;
  Promise* result_;
  Object* on_abort_ = nullptr;
  Task* delay_task_ = nullptr;
};

Completion<Value> try_to_post_task(Agent& agent, const Call& call) {
  TRY(require_callable(agent, call[0]));
  const Value given_delay = TRY(member_of(agent, call[1], "delay"_s));
  const double delay = given_delay.is_undefined() ? 0 : TRY(to_number(agent, given_delay));
  if (!(delay > -1)) return throw_type_error(agent, "The delay is out of range.");
  if (delay > to_uint32(-1)) unsupported("a task with so long a delay");
  auto& state = *agent.make<SchedulingState>();
  const Value priority = TRY(member_of(agent, call[1], "priority"_s));
  if (!priority.is_undefined()) state.fixed = TRY(to_priority(agent, priority));
  state.signal = TRY(signal_option(agent, call[1]));
  if (priority.is_undefined()) state.controller = controller_of(agent, state.signal);
  return ScheduledTask::post(agent, state, call[0], to_uint32(delay));
}

Completion<Value> post_task(Agent& agent, const Call& call) {
  const Completion<Value> promise = try_to_post_task(agent, call);
  return promise.threw() ? make_rejected_promise(agent, agent.exception()) : promise.take();
}

// https://wicg.github.io/scheduling-apis/#schedule-a-yield-continuation
Completion<Value> yield(Agent& agent, const Call& /*call*/) {
  auto* inherited = static_cast<SchedulingState*>(agent.realm->job_context);
  BrowserHost& host = browser_host(agent);
  const bool may_forget = host.has(Deviation::YieldForgetsItsTask) ||
                          (host.has(Deviation::AsyncGeneratorForgetsItsTask) &&
                           agent.existing(kAsyncGeneratorPrototype) != nullptr);
  if (inherited != nullptr && may_forget && host.choose_freely(2) == 1) inherited = nullptr;
  return ScheduledTask::post(
      agent, inherited != nullptr ? *inherited : *agent.make<SchedulingState>(), Value(), 0);
}

constexpr std::array kSchedulerRows{
    method("postTask"_s, 1, post_task),
    method("yield"_s, 0, yield),
    to_string_tag<"Scheduler">(),
    missing("constructor"),
};
const Intrinsic kScheduler([](Agent& agent) {
  static constexpr ObjectClass kSchedulerClass{"Scheduler"};
  return agent.make<Object>(agent.intrinsic(kObjectPrototype), kSchedulerClass, kSchedulerRows);
});

Completion<Value> signal_priority(Agent& agent, const Call& call) {
  const TaskController* controller = controller_of(agent, &receiver<AbortSignal>(call));
  if (controller == nullptr) unsupported("the priority of a plain AbortSignal");
  return name_of(controller->priority);
}

constexpr std::array kSignalRows{
    accessor("priority"_s, signal_priority),
    event_handler<"prioritychange">("onprioritychange"_s),
    to_string_tag<"TaskSignal">(),
    missing("constructor"),
};
const Intrinsic kTaskSignalPrototype(table_object<kSignalRows, kAbortSignalPrototype>);

// https://wicg.github.io/scheduling-apis/#tasksignal-signal-priority-change
Completion<Value> set_priority(Agent& agent, const Call& call) {
  auto& controller = receiver<TaskController>(call);
  const Priority priority = TRY(to_priority(agent, call[0]));
  if (controller.is_changing) {
    return agent.throw_value(
        make_dom_exception(agent, "NotAllowedError"_s,
                           "Cannot change priority when a prioritychange event is in progress."_s));
  }
  if (priority == controller.priority) return Value::undefined();
  WebEvent& event = make_event(agent, kEventPrototype, "prioritychange"_s);
  event.append(agent, "previousPriority"_s, name_of(std::exchange(controller.priority, priority)),
               kFrozen);
  controller.is_changing = true;
  browser_host(agent).fire(agent, *controller.signal, event);
  controller.is_changing = false;
  return Value::undefined();
}

Completion<Value> abort_tasks(Agent& agent, const Call& call) {
  receiver<TaskController>(call).signal->abort(agent, call[0]);
  return Value::undefined();
}

Completion<Value> task_signal(Agent& /*agent*/, const Call& call) {
  return receiver<TaskController>(call).signal;
}

extern const Intrinsic kControllerConstructor;
constexpr std::array kControllerRows{
    intrinsic("constructor"_s, kControllerConstructor),
    accessor("signal"_s, task_signal),
    method("abort"_s, 0, abort_tasks),
    method("setPriority"_s, 1, set_priority),
    to_string_tag<"TaskController">(),
};
const Intrinsic kControllerPrototype([](Agent& agent) {
  const Value parent = peek(agent, agent.intrinsic(kAbortControllerConstructor), "prototype"_s);
  return agent.make<Object>(parent.as_object(), Object::kClass, kControllerRows);
});

Completion<Value> construct_controller(Agent& agent, const Call& call) {
  Object* prototype = TRY(prototype_for_new(agent, call, kControllerPrototype));
  auto* signal = agent.make<AbortSignal>(agent.intrinsic(kTaskSignalPrototype));
  auto* controller = agent.make<TaskController>(prototype, *signal);
  signal->append(agent, &kControllerKey, controller);
  const Value priority = TRY(member_of(agent, call[0], "priority"_s));
  if (!priority.is_undefined()) controller->priority = TRY(to_priority(agent, priority));
  return controller;
}

constexpr std::array kControllerStatics{function_basics(), prototype_is(kControllerPrototype)};
const Intrinsic kControllerConstructor(
    constructor_object<"TaskController", 0, construct_controller, kControllerStatics>);

constexpr std::array kGlobals{
    intrinsic("scheduler"_s, kScheduler),
    intrinsic("TaskController"_s, kControllerConstructor),
};

}  // namespace

const BuiltinTable kSchedulerGlobals = kGlobals;

void enter_background_priority(Agent& agent) {
  auto* state = agent.make<SchedulingState>();
  state->fixed = Priority::Background;
  agent.realm->job_context = state;
}

}  // namespace tickwise
