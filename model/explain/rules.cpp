#include "model/explain/rules.h"

#include <fmt/format.h>

namespace tickwise::explain {
namespace {

bool is_node(const Situation& situation) { return situation.profile.host == HostKind::Node; }

bool follows(const Situation& situation, Queue queue) {
  return situation.previous != nullptr && situation.previous->queue == queue;
}

Rule for_script(const Situation& situation) {
  if (is_node(situation) && follows(situation, Queue::Microtasks)) {
    return {"module-in-microtask",
            "The body of an ES module runs inside a microtask, so its own microtasks will all run "
            "before its first tick."};
  }
  return {"script-first", "The script runs first, and no callback can interrupt it."};
}

Rule for_tick(const Situation& situation) {
  if (follows(situation, Queue::Ticks)) {
    return {"ticks-in-order",
            "Ticks run in the order they were queued, new ones included, until none is left."};
  }
  if (follows(situation, Queue::Microtasks)) {
    return {"ticks-after-microtasks",
            "The microtask queue is now empty, so Node goes back to the ticks before the loop may "
            "go on."};
  }
  return {"ticks-first",
          "The stack is empty. Node runs the `nextTick` queue first, ahead of microtasks and of "
          "the loop."};
}

Rule for_microtask(const Situation& situation) {
  if (situation.queues.has(Queue::Ticks)) {
    return {"microtasks-before-new-ticks",
            "A tick is waiting, but Node is already running microtasks, and empties their queue "
            "before it looks at ticks again."};
  }
  if (follows(situation, Queue::Microtasks)) {
    return {"microtasks-in-order",
            "Microtasks run in the order they were queued, new ones included, until none is left."};
  }
  if (is_node(situation)) {
    return {"microtasks-after-ticks",
            "The stack is empty and no tick is waiting, so microtasks run before the loop may go "
            "on."};
  }
  return {"microtask-checkpoint",
          "The stack is empty, so microtasks run now, before anything else."};
}

Rule for_node_timer(const Task& task, const Situation& situation) {
  const std::int64_t due = task.due_ms.value_or(0);
  const Task* rival = situation.queues.first_in(Queue::Timers);
  if (rival != nullptr && rival->due_ms < due) {
    return {"timer-list",
            fmt::format("Another timer was due before {} ms. But Node keeps a list of timers for "
                        "each duration, and runs all that is due in one list before the next.",
                        due)};
  }
  return {"timer-due", fmt::format("The timers phase runs the timers that are due. This one was "
                                   "due at {} ms, and no other was due sooner.",
                                   due)};
}

Rule for_node_task(const Task& task, const Situation& situation) {
  switch (task.kind) {
    case TaskKind::Immediate:
      return {"immediates-in-order",
              "The check phase runs the immediates in the order they were queued. One that is "
              "queued meanwhile waits for the next turn."};
    case TaskKind::Message:
      return {"ports-in-order",
              "The poll phase delivers messages, port by port in the order the ports were made."};
    case TaskKind::Io:
      return {"io-arrived",
              "The thread pool has finished this request, and the poll phase collects it. At which "
              "poll that happens is up to the thread."};
    case TaskKind::PortClose:
      return {"close-last", "The close phase tells of the handles closed during this turn."};
    default:
      return for_node_timer(task, situation);
  }
}

Rule for_process_event(const Task& task, const Situation& situation) {
  const std::string& event = task.description.title;
  if (event == "beforeExit") {
    return {"loop-is-empty", "Nothing keeps the loop alive. A listener may still give it work."};
  }
  if (event == "exit") {
    return {"process-ends", situation.phase == Phase::Exit
                                ? "The loop is over. No tick, timer or immediate will run again."
                                : "The process is ending, and nothing that is queued will run."};
  }
  if (event == "unhandledRejection" || event == "rejectionHandled") {
    return {"rejections-after-microtasks",
            "Node reports on rejected promises only when no tick and no microtask is left."};
  }
  return {"emitted-at-once", "Node calls these listeners at once: the event waits in no queue."};
}

Rule for_browser_task(const Task& task) {
  switch (task.kind) {
    case TaskKind::Timeout:
    case TaskKind::Interval:
      return {
          "timer-elapsed",
          "Its delay is over, and no timer is left that was set earlier with a delay as short."};
    case TaskKind::Render:
      return {"rendering-opportunity",
              "The browser picks this moment for a frame: animation frame callbacks, then style "
              "and layout, then the paint."};
    case TaskKind::AnimationFrame:
      return {"frame-callbacks",
              "A frame runs the callbacks requested before it began, in order, before it paints."};
    case TaskKind::Resize:
      return {"after-layout", "Resize observers are told after layout, and before the paint."};
    case TaskKind::Idle:
      return {"idle-period", "The browser has found time to spare, or the callback has timed out."};
    case TaskKind::PostedTask:
    case TaskKind::Continuation:
      return {"by-priority",
              "The scheduler takes the oldest task of the highest priority. A continuation goes "
              "ahead of the other tasks of its priority."};
    case TaskKind::Input:
      return {"user-input",
              "The user's input arrives as a task, at a moment of the user's choice."};
    case TaskKind::Io:
      return {"network", "What comes from the network arrives as a task, whenever it is ready."};
    default:
      return {"source-in-order", "Tasks of one source run in the order they were queued."};
  }
}

}  // namespace

Rule rule_for(const Task& task, const Situation& situation) {
  if (task.kind == TaskKind::Main) return for_script(situation);
  if (task.kind == TaskKind::ProcessEvent) return for_process_event(task, situation);
  if (task.queue == Queue::Ticks) return for_tick(situation);
  if (task.queue == Queue::Microtasks) return for_microtask(situation);
  const Queues& queues = situation.queues;
  if (!is_node(situation)) {
    Rule rule = for_browser_task(task);
    const bool is_inside_frame = task.queue == Queue::Rendering && task.kind != TaskKind::Render;
    if (!is_inside_frame && queues.has_tasks_outside(task.queue)) {
      rule.text += " Among the sources that have a task ready, the browser is free to choose.";
    }
    return rule;
  }
  Rule rule = for_node_task(task, situation);
  if (queues.has(Queue::Ticks) || queues.has(Queue::Microtasks)) {
    rule.id = "drain-skipped";
    rule.text += situation.profile.node.drains_between_callbacks
                     ? " Ticks or microtasks still wait, because a throw cost them their turn."
                     : " Ticks or microtasks still wait: this Node does not run them after every "
                       "callback.";
  }
  return rule;
}

}  // namespace tickwise::explain
