#include "model/explain/narration.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "model/explain/rules.h"

namespace tickwise::explain {
namespace {

using Type = Step::Type;

std::vector<Phase> phases_of(HostKind host) {
  if (host == HostKind::Es) return {Phase::Startup};
  if (host == HostKind::Browser) return {Phase::Startup, Phase::Task, Phase::Rendering};
  return {Phase::Startup, Phase::Timers,     Phase::Poll, Phase::Check,
          Phase::Close,   Phase::BeforeExit, Phase::Exit};
}

std::string phrase_for(TaskNumber number, const Task& task, const Description& description) {
  if (task.kind == TaskKind::Main) return "the script";
  if (task.kind == TaskKind::ProcessEvent)
    return fmt::format("the {} event #{}", description.title, number);
  if (!description.is_hidden) return fmt::format("the {} #{}", description.title, number);
  const bool is_job = task.queue == Queue::Microtasks || task.while_pending;
  return fmt::format("hidden {} #{}: {}", is_job ? "job" : "task", number, description.title);
}

std::string_view purpose_of(Phase phase) {
  switch (phase) {
    case Phase::Timers:
      return "This phase runs the timers that are due.";
    case Phase::Poll:
      return "This phase collects I/O and messages. If nothing else is ready, it waits.";
    case Phase::Check:
      return "This phase runs the immediates.";
    case Phase::Close:
      return "This phase runs the callbacks of handles that were closed.";
    case Phase::BeforeExit:
      return "Nothing keeps the loop alive, so Node emits `beforeExit`.";
    default:
      return "The loop has no new work, so Node emits `exit`.";
  }
}

class Narrator {
 public:
  Narrator(Explanation& explanation, Setting setting)
      : tasks_(explanation.tasks),
        steps_(explanation.steps),
        setting_(std::move(setting)),
        queues_(tasks_) {}

  void tell(std::size_t index) {
    Step& step = steps_[index];
    queues_.apply(step);
    step.queues = queues_.state();
    if (step.type == Type::Phase) {
      tell_phase(step, steps_.subspan(index + 1));
    } else if (step.type == Type::Await) {
      tell_await(step);
    } else if (step.subject) {
      tell_change_of_queue(step, *step.subject);
    } else if (step.type == Type::Begin && step.running) {
      tell_beginning(step, *step.running);
    } else if (step.type == Type::End) {
      tell_end(step);
    } else {
      tell_other(step);
    }
  }

 private:
  void tell_beginning(Step& step, TaskNumber number) {
    const Task& task = tasks_[number];
    Rule rule = rule_for(task, {.profile = setting_.profile,
                                .queues = queues_,
                                .previous = std::exchange(previous_, &task),
                                .phase = step.phase});
    step.action = "Runs " + phrase_for(number, task, task.description);
    step.code = task.description.code;
    step.rule = rule.id;
    step.why = std::move(rule.text);
    step.origin = origin_of(task);
  }

  [[nodiscard]] std::string origin_of(const Task& task) const {
    if (!task.queue) return {};
    if (!task.queued_by) return "Queued by the runtime.";
    return fmt::format(
        "Queued by #{} ({}){}.", *task.queued_by, tasks_[*task.queued_by].description.title,
        task.queued_at.line != 0 ? " at " + line_in_words(task.queued_at, setting_.main_file) : "");
  }

  void tell_change_of_queue(Step& step, TaskNumber number) const {
    const Task& task = tasks_[number];
    const Description& description =
        step.subject_is_pending && task.while_pending ? *task.while_pending : task.description;
    const std::string phrase = phrase_for(number, task, description);
    step.code = description.code;
    step.why = description.purpose;
    if (step.type == Type::Cancel) {
      step.action = "Cancels " + phrase;
      step.why.clear();
    } else if (step.subject_is_pending) {
      step.action = "Attaches " + phrase;
      step.why = "The promise is pending. Nothing is queued until it settles.";
    } else {
      step.action = "Queues " + phrase;
      if (step.why.empty()) step.why = why_queued(task);
    }
  }

  static std::string why_queued(const Task& task) {
    if (task.while_pending) return "The promise that it was waiting for has just settled.";
    if (task.kind == TaskKind::Reaction || task.kind == TaskKind::AwaitResume) {
      return "The promise has already settled, but what follows it always runs as a microtask.";
    }
    if (task.kind == TaskKind::Render)
      return "The page needs a frame. None is drawn while code runs.";
    if (task.queue != Queue::Timers || !task.due_ms) return {};
    return fmt::format("It is due at {} ms.", *task.due_ms);
  }

  static void tell_await(Step& step) {
    step.action = "Pauses at an await in";
    if (step.await_is_implied) {
      step.action = "Pauses at an implied await in";
      step.why =
          "`for await` awaits each step, and an async generator awaits what it yields or returns. ";
    }
    if (!step.subject) {
      step.why += "What it awaits is no plain promise, so a new promise has to follow it first.";
    } else if (step.subject_is_pending) {
      step.why +=
          fmt::format("The promise is pending, so the rest of the function waits for it as #{}.",
                      *step.subject);
    } else {
      step.why += fmt::format(
          "The value is ready, but the rest of the function is still queued, as microtask #{}.",
          *step.subject);
    }
    if (!step.stack.empty()) step.why += " The caller goes on.";
  }

  void tell_phase(Step& step, std::span<const Step> later) {
    previous_ = nullptr;
    step.action = fmt::format("Enters the {} phase", tickwise::name_of(step.phase));
    step.why = purpose_of(step.phase);
    const auto next =
        std::ranges::find_if(later, [](const Step& other) { return other.type != Type::Stall; });
    const Task* timer = queues_.first_in(Queue::Timers);
    if (step.phase == Phase::Timers && timer != nullptr && next != later.end() &&
        next->type == Type::Phase) {
      step.why +=
          timer->due_ms > next->clock_ms
              ? fmt::format(" None is: the first is due at {} ms.", timer->due_ms.value_or(0))
              : " But all timers share one alarm, and that is set for later.";
    }
  }

  void tell_end(Step& step) const {
    if (setting_.problem.status != Status::Finished) {
      step.action = setting_.problem.status == Status::Endless ? "Never ends:" : "The model stops:";
      step.code = setting_.problem.message;
      step.position = setting_.problem.position;
      return;
    }
    const bool has_process = setting_.profile.host != HostKind::Browser;
    step.action = has_process ? fmt::format("Exits with code {}", setting_.exit_code)
                              : "Nothing is left to run";
    if (queues_.has_tasks_outside(std::nullopt) || queues_.has(Queue::Ticks) ||
        queues_.has(Queue::Microtasks)) {
      step.why = "What is still queued never runs.";
    } else if (queues_.has(Queue::Promises)) {
      step.why = "A pending promise keeps nothing alive, so what waits for one never runs.";
    }
  }

  void tell_time(Step& step) const {
    if (step.type == Type::Stall) {
      step.action = fmt::format("Stalls for {} ms", step.amount);
      step.why =
          "Real code takes time, and a busy machine may pause it anywhere. This order needs "
          "the clock to move here.";
    } else if (step.type == Type::BusyWait) {
      step.action = fmt::format("Keeps busy for {} ms", step.amount);
      step.why = "The clock moves, but no callback can run until the stack is empty.";
    } else {
      step.action = fmt::format("The clock moves on to {} ms", step.clock_ms);
      step.why = step.amount == 1 && queues_.has(Queue::Immediates)
                     ? "Even a loop that keeps turning takes time."
                     : "Nothing is ready to run, so the loop waits.";
    }
  }

  void tell_other(Step& step) const {
    switch (step.type) {
      case Type::Call:
        step.action = "Calls";
        if (step.depth == 1 && previous_ != &tasks_[step.running.value_or(0)]) {
          step.why = "The microtasks are done, so the task goes on with its next listener.";
        }
        break;
      case Type::Resume:
        step.action = "Resumes the generator";
        break;
      case Type::Return:
        step.action = "Returns from";
        if (step.running == 0 && step.code == kTopLevel) {
          step.action = "Reaches the end of the script";
          step.code.clear();
        }
        break;
      case Type::Unwind:
        step.action = "Throws out of";
        break;
      case Type::Yield:
        step.action = "Yields from";
        break;
      case Type::Folded:
        step.action = fmt::format("Makes {} more call{}", step.amount, step.amount == 1 ? "" : "s");
        step.why = "A long stretch of calls that print and queue nothing is one step.";
        break;
      case Type::Print:
        step.action = "Prints";
        break;
      case Type::PrintError:
        step.action = "Prints to standard error";
        break;
      case Type::Uncaught:
        step.action = "Reports an error that nothing caught";
        break;
      case Type::Paint:
        step.action = "Paints";
        step.why =
            "Only now does the user see the page. Its states since the last paint never show.";
        break;
      default:
        tell_time(step);
    }
  }

  std::span<const Task> tasks_;
  std::span<Step> steps_;
  Setting setting_;
  Queues queues_;
  const Task* previous_ = nullptr;
};

// The last step may be followed by more of its task, if the run was cut short there.
void mark_ends_of_tasks(Explanation& explanation, bool is_finished) {
  std::set<TaskNumber> seen;
  for (Step& step : std::views::reverse(explanation.steps)) {
    if (!step.running) continue;
    step.ends_task = seen.insert(*step.running).second && (is_finished || seen.size() > 1);
  }
}

}  // namespace

void narrate(Explanation& explanation, const Setting& setting) {
  const HostKind host = setting.profile.host;
  for (Task& task : explanation.tasks) task.queue = queue_for(task, host);
  Narrator narrator(explanation, setting);
  const std::vector<Queue> main = main_queues(host);
  std::set<Queue> used(main.begin(), main.end());
  for (std::size_t index = 0; index < explanation.steps.size(); ++index) {
    narrator.tell(index);
    for (const QueueState& state : explanation.steps[index].queues) used.insert(state.queue);
  }
  mark_ends_of_tasks(explanation, setting.problem.status == Status::Finished);
  explanation.phases = phases_of(host);
  explanation.queues.assign(used.begin(), used.end());
}

}  // namespace tickwise::explain
