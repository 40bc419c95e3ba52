#include "model/host/browser/scheduler.h"

#include <algorithm>
#include <array>

#include "model/async/promise.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/events.h"
#include "model/host/browser/signals.h"

namespace tickwise::browser {
namespace {

enum class Priority : std::uint8_t { Background, UserVisible, UserBlocking };
constexpr std::array kPriorityNames{"background"_s, "user-visible"_s, "user-blocking"_s};

Value name_of(Priority priority) { return kPriorityNames.at(static_cast<std::size_t>(priority)); }

Completion<Priority> to_priority(Agent& agent, const Invocation& call, Value value,
                                 const std::string& context = "") {
  const String* name = TRY(to_string(agent, value));
  const auto found = std::ranges::find(kPriorityNames, name->view(), &String::view);
  if (found == kPriorityNames.end()) {
    return call.type_error(agent, context + "The provided value '" + to_utf8(name) +
                                      "' is not a valid enum value of type TaskPriority.");
  }
  return static_cast<Priority>(found - kPriorityNames.begin());
}

Completion<std::optional<Priority>> priority_member(Agent& agent, const Invocation& call,
                                                    const Dictionary& options) {
  const Value given = TRY(options.member(agent, "priority"_s));
  if (given.is_undefined()) return std::nullopt;
  return TRY(to_priority(agent, call, given, options.context("priority"_s)));
}

struct TaskController final : Object {
  static constexpr ObjectClass kClass{"TaskController"};

  explicit TaskController(Object* prototype) : Object(prototype, kClass) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(priority, is_changing);
  }

  Priority priority = Priority::UserVisible;
  bool is_changing = false;
};

// Null unless it is a TaskSignal.
TaskController* controller_of(Agent& agent, web::AbortSignal* signal) {
  return signal != nullptr ? slot(agent, *signal, "controller"_s).as_if<TaskController>() : nullptr;
}

// https://wicg.github.io/scheduling-apis/#scheduling-state
struct SchedulingState final : Cell {
  void trace(Tracer& tracer) override { tracer(signal, controller, fixed); }
  [[nodiscard]] Priority priority() const {
    return controller != nullptr ? controller->priority : fixed;
  }

  web::AbortSignal* signal = nullptr;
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

Completion<Value> post_task(Agent& agent, const Invocation& call) {
  TRY(callback_argument(agent, call));
  const Dictionary options(call, 1, "SchedulerPostTaskOptions");
  const Value given = TRY(options.member(agent, "delay"_s));
  const std::uint32_t delay =
      given.is_undefined() ? 0
                           : TRY(to_milliseconds(agent, call, given, options.context("delay"_s)));
  auto& state = *agent.make<SchedulingState>();
  const std::optional priority = TRY(priority_member(agent, call, options));
  state.signal = TRY(signal_member(agent, call, options));
  state.fixed = priority.value_or(state.fixed);
  if (!priority) state.controller = controller_of(agent, state.signal);
  return ScheduledTask::post(agent, state, call[0], delay);
}

// https://wicg.github.io/scheduling-apis/#schedule-a-yield-continuation
Completion<Value> yield(Agent& agent, const Invocation& /*call*/) {
  auto* inherited = static_cast<SchedulingState*>(agent.realm->job_context);
  BrowserHost& host = browser_host(agent);
  const bool may_forget = host.has(Deviation::YieldForgetsItsTask) ||
                          (host.has(Deviation::AsyncGeneratorForgetsItsTask) &&
                           agent.existing(kAsyncGeneratorPrototype) != nullptr);
  if (inherited != nullptr && may_forget && host.choose_freely(2) == 1) inherited = nullptr;
  return ScheduledTask::post(
      agent, inherited != nullptr ? *inherited : *agent.make<SchedulingState>(), Value(), 0);
}

extern const Interface kScheduler;
constexpr std::array kSchedulerRows{
    operation<kScheduler, post_task, Invocation::Kind::PromiseOperation>("postTask"_s, 1),
    operation<kScheduler, yield, Invocation::Kind::PromiseOperation>("yield"_s, 0),
};
const Interface kScheduler{"Scheduler"_s, nullptr, kSchedulerRows};

Completion<Value> signal_priority(Agent& agent, const Invocation& call) {
  return name_of(controller_of(agent, &receiver<web::AbortSignal>(call))->priority);
}

extern const Interface kSignal;
constexpr std::array kSignalRows{attribute<kSignal, signal_priority>("priority"_s),
                                 handler_attribute<kSignal>("onprioritychange"_s)};
constexpr std::array kSignalStatics{function_basics(), missing("any")};
const Interface kSignal{.name = "TaskSignal"_s,
                        .parent = &kAbortSignalInterface,
                        .members = kSignalRows,
                        .statics = kSignalStatics};

// https://wicg.github.io/scheduling-apis/#tasksignal-signal-priority-change
Completion<Value> set_priority(Agent& agent, const Invocation& call) {
  auto& controller = receiver<TaskController>(call);
  const Priority priority = TRY(to_priority(agent, call, call[0]));
  if (controller.is_changing) {
    return call.dom_exception(agent, "NotAllowedError"_s,
                              "Cannot change priority when a prioritychange event is in progress.");
  }
  if (priority == controller.priority) return Value::undefined();
  web::WebEvent& event = make_page_event(agent, kPriorityChangeEventInterface, "prioritychange"_s);
  set_slot(agent, event, "previousPriority"_s,
           name_of(std::exchange(controller.priority, priority)));
  controller.is_changing = true;
  browser_host(agent).fire(agent, *slot(agent, controller, "signal"_s).as_if<web::AbortSignal>(),
                           event);
  controller.is_changing = false;
  return Value::undefined();
}

Completion<Value> construct_controller(Agent& agent, const Invocation& call) {
  auto& controller = instantiate<TaskController>(agent, call);
  auto& signal = instantiate<web::AbortSignal>(agent, kSignal);
  set_slot(agent, controller, "signal"_s, &signal);
  set_slot(agent, signal, "controller"_s, &controller);
  controller.priority = TRY(priority_member(agent, call, Dictionary(call, 0, "TaskControllerInit")))
                            .value_or(controller.priority);
  return &controller;
}

extern const Interface kController;
constexpr std::array kControllerRows{operation<kController, set_priority>("setPriority"_s, 1)};
const Interface kController{"TaskController"_s, &kAbortControllerInterface, kControllerRows,
                            construct_controller};

Completion<Value> make_scheduler(Agent& agent, const Invocation& /*call*/) {
  return &instantiate(agent, kScheduler);
}

constexpr std::array kGlobals{
    attribute<kWindowInterface, same_object<"scheduler", make_scheduler>, replace_attribute>(
        "scheduler"_s),
    exposed<kScheduler>("Scheduler"_s),
    exposed<kController>("TaskController"_s),
    exposed<kSignal>("TaskSignal"_s),
};

}  // namespace

const BuiltinTable kSchedulerGlobals = kGlobals;

void enter_background_priority(Agent& agent) {
  auto* state = agent.make<SchedulingState>();
  state->fixed = Priority::Background;
  agent.realm->job_context = state;
}

}  // namespace tickwise::browser
