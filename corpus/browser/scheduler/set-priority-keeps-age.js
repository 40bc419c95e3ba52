/*---
format: 1
description: A task whose priority changes keeps its age among those of the new priority.
spec: https://wicg.github.io/scheduling-apis/#tasksignal-signal-priority-change
host: browser
goal: script
allowed:
  - [changed, a, b, c]
forbidden:
  - order: [changed, a, c, b]
    because: The task does not go to the back.
---*/
const controller = new TaskController({ priority: "background" });
controller.signal.onprioritychange = () => console.log("changed");
scheduler.postTask(() => console.log("a"));
scheduler.postTask(() => console.log("b"), { signal: controller.signal });
scheduler.postTask(() => console.log("c"));
controller.setPriority("user-visible");
