#include "model/explain/witness.h"

#include <algorithm>
#include <array>
#include <utility>

#include "model/async/promise.h"
#include "model/explain/queues.h"
#include "model/trace/recorder.h"

namespace tickwise::explain {
namespace {

using Type = Step::Type;

// So that a long computation does not use up the steps before anything is queued.
constexpr std::size_t kMostQuietSteps = 24;

// A generator's first activation only binds its parameters.
bool has_just_made_generator(const interpreter::Frame& frame) {
  return frame.next[-1].op == interpreter::Op::AwaitFirstResumption;
}

}  // namespace

Witness::Witness(Agent& agent, const Program& program, const explore::ScheduledClock& clock,
                 const Options& options, Explanation& explanation)
    : agent_(&agent),
      program_(&program),
      clock_(&clock),
      options_(&options),
      explanation_(&explanation),
      tasks_(explanation.tasks),
      steps_(explanation.steps),
      stack_(program) {
  add_task(TaskKind::Main, 0);
}

void Witness::finish() {
  if (explanation_->is_cut) return;
  steps_.push_back({.type = Type::End, .phase = phase_, .clock_ms = clock_->present().offset});
}

Step& Witness::append(Type type) {
  if (steps_.size() >= options_->most_steps) {
    explanation_->is_cut = true;
    throw Stop{.status = Status::Limit};
  }
  Step& step = steps_.emplace_back(
      Step{.type = type, .running = running_, .phase = phase_, .clock_ms = clock_ms_});
  if (running_ && has_begun_script_) step.position = program_->position_of(agent_->source_offset);
  stack_.copy_to(step);
  return step;
}

Step& Witness::add(Type type) {
  if (folded_calls_ > 0) append(Type::Folded).amount = std::exchange(folded_calls_, 0);
  catch_up_with_clock();
  if (type < Type::Call || type > Type::Yield || type == Type::Await) quiet_steps_ = 0;
  return append(type);
}

bool Witness::last_step_is(Type type) const {
  return !steps_.empty() && steps_.back().type == type;
}

bool Witness::folds() { return ++quiet_steps_ > kMostQuietSteps; }

void Witness::catch_up_with_clock() {
  const std::int64_t now = clock_->present().offset;
  if (now == clock_ms_) return;
  Nanoseconds stalled = 0;
  for (const Schedule::Stall& stall : options_->schedule.stalls) {
    if (stall.read < clock_->reads()) stalled += stall.length;
  }
  const auto pass = [this](Type type, std::int64_t milliseconds) {
    if (milliseconds == 0) return;
    clock_ms_ += milliseconds;
    Step& step = type == Type::BusyWait && last_step_is(type) ? steps_.back() : append(type);
    step.amount += milliseconds;
    step.clock_ms = clock_ms_;
  };
  const Nanoseconds unshown = stalled - std::exchange(stalls_shown_, stalled);
  pass(Type::Stall, std::min(now - clock_ms_, (unshown + kMillisecond - 1) / kMillisecond));
  pass(stack_.empty() ? Type::Wait : Type::BusyWait, now - clock_ms_);
}

void Witness::recorded(const Event& event) {
  const Recorder& recorder = agent_->recorder;
  switch (event.type) {
    case Event::Type::Queued:
      queued(event);
      break;
    case Event::Type::Cancelled:
      add(Type::Cancel).subject = numbers_.at(event.task);
      break;
    case Event::Type::Began:
      began(event);
      break;
    case Event::Type::Printed:
      add(Type::Print).code = recorder.text.substr(printed_bytes_);
      printed_bytes_ = recorder.text.size();
      break;
    case Event::Type::Threw:
      add(Type::Uncaught);
      break;
    case Event::Type::EnteredPhase:
      running_.reset();
      // A browser's phase changes with the task that begins, and is no step of its own.
      if (event.phase == Phase::Task || event.phase == Phase::Rendering) {
        catch_up_with_clock();
      } else {
        add(Type::Phase).phase = event.phase;
      }
      phase_ = event.phase;
      break;
    case Event::Type::Painted: {
      Step& step = add(Type::Paint);
      step.code = recorder.paints.back();
      step.running = last_frame_;
      step.position = {};
    }
  }
}

void Witness::printed_error(std::string_view text) { add(Type::PrintError).code = text; }

TaskNumber Witness::add_task(TaskKind kind, std::uint32_t offset) {
  tasks_.push_back({.kind = kind,
                    .description = {.title = std::string(title_of(kind)),
                                    .is_hidden = kind == TaskKind::HiddenJob},
                    .position = has_begun_script_ ? program_->position_of(offset) : Position{}});
  return static_cast<TaskNumber>(tasks_.size() - 1);
}

void Witness::queued(const Event& event) {
  const TaskNumber number = triggered_ ? *triggered_ : add_task(event.kind, event.offset);
  numbers_[event.task] = number;
  Task& task = tasks_[number];
  task.kind = event.kind;
  if (event.kind == TaskKind::Thenable) task.description = describe_thenable_job();
  if (std::exchange(triggered_, std::nullopt)) task.queue = Queue::Microtasks;
  if (event.kind == TaskKind::ProcessEvent) {
    task.position = {};
    return;
  }
  add_to_queue_step(number, false);
  task.queued_by = running_;
  task.queued_at = steps_.back().position;
}

// An await and what becomes of the rest of its function are one step, unless others come between.
void Witness::add_to_queue_step(TaskNumber number, bool is_pending) {
  const bool completes_await = tasks_[number].kind == TaskKind::AwaitResume &&
                               last_step_is(Type::Await) && !steps_.back().subject;
  Step& step = completes_await ? steps_.back() : add(is_pending ? Type::Subscribe : Type::Queue);
  step.subject = number;
  step.subject_is_pending = is_pending;
}

void Witness::began(const Event& event) {
  const TaskNumber number = numbers_.at(event.task);
  Step& step = add(Type::Begin);
  step.running = running_ = number;
  step.position = tasks_[number].position;
  if (!is_job(tasks_[number])) last_of_loop_ = number;
  if (event.kind == TaskKind::Render) last_frame_ = number;
  is_first_call_ = true;
  has_begun_script_ |= number == 0;
}

void Witness::ran_out_of_jobs() { running_.reset(); }

void Witness::labelled(TaskId task, const Label& label) {
  Description& description = task_of(task).description;
  description = describe_hidden(label);
  description.is_hidden = !label.purpose.empty();
}

void Witness::will_call(TaskId task, Object& callback) {
  task_of(task).description.code = name_of_function(callback);
}

// A timer is announced before the clock is read for it, so a stall at that read belongs before it.
void Witness::became_due_at(TaskId task, std::int64_t millisecond) {
  task_of(task).due_ms = millisecond;
  if (!last_step_is(Type::Queue) || steps_.back().subject != numbers_.at(task)) return;
  const auto announcement = static_cast<std::ptrdiff_t>(steps_.size() - 1);
  catch_up_with_clock();
  std::rotate(steps_.begin() + announcement, steps_.begin() + announcement + 1, steps_.end());
  steps_.back().clock_ms = clock_ms_;
}

void Witness::subscribed(const Reaction& reaction, bool is_pending) {
  const bool resumes = reaction.continuation != nullptr && reaction.continuation->resumes_program();
  const TaskNumber number =
      add_task(resumes ? TaskKind::AwaitResume : TaskKind::Reaction, reaction.offset);
  // A generator of the runtime's own awaits too, with no frame that has just paused.
  Subscriber subscriber = resumes && !last_to_await_.empty()
                              ? Subscriber{.name = std::exchange(last_to_await_, {})}
                              : stack_.subscriber(tasks_[running_.value_or(0)].kind);
  if (is_pending) {
    Task& task = tasks_[number];
    const bool only_catches = reaction.on_fulfilled == nullptr && reaction.on_rejected != nullptr;
    task.while_pending = task.description = describe(reaction, subscriber, !only_catches);
    add_to_queue_step(number, true);
  }
  subscriptions_[&reaction] = {.task = number, .subscriber = std::move(subscriber)};
}

void Witness::triggered(const Reaction& reaction, bool fulfilled) {
  const Subscription subscription = subscriptions_.extract(&reaction).mapped();
  tasks_[subscription.task].description = describe(reaction, subscription.subscriber, fulfilled);
  triggered_ = subscription.task;
}

void Witness::entered(const interpreter::Frame& frame) {
  // After its microtasks, a task may go on with another listener.
  if (!running_) running_ = last_of_loop_;
  stack_.push(frame, running_);
  const bool is_the_task = running_ == 0 || !tasks_[*running_].description.code.empty();
  if (std::exchange(is_first_call_, false) && last_step_is(Type::Begin) && is_the_task) {
    stack_.copy_to(steps_.back());
    steps_.back().position = stack_.position_in(frame);
  } else if (folds()) {
    ++folded_calls_;
  } else {
    Step& step = add(frame.next_index() == 0 ? Type::Call : Type::Resume);
    step.code = name_of(frame);
    step.position = stack_.position_in(frame);
  }
}

void Witness::left(FrameExit how) {
  const interpreter::Frame& frame = stack_.frame();
  stack_.pop();
  const bool made_generator = how == FrameExit::Yielded && has_just_made_generator(frame);
  if (made_generator && last_step_is(Type::Call) && folded_calls_ == 0) {
    steps_.pop_back();
  } else if (how == FrameExit::Awaited || stack_.empty() || !folds()) {
    constexpr std::array kTypes{Type::Return, Type::Unwind, Type::Await, Type::Yield};
    Step& step = add(made_generator ? Type::Return : kTypes.at(static_cast<std::size_t>(how)));
    step.code = name_of(frame);
    step.position = stack_.position_in(frame);
    if (how == FrameExit::Awaited) {
      last_to_await_ = step.code;
      step.await_is_implied = !program_->text_from(frame.next[-1].offset).starts_with("await");
    }
  }
  if (!stack_.empty()) running_ = stack_.task();
}

void Witness::entered_builtin(const Call& call) { stack_.push(call, running_); }

void Witness::left_builtin() {
  catch_up_with_clock();
  stack_.pop();
}

}  // namespace tickwise::explain
