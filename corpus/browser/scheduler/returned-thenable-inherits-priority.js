/*---
format: 1
description: A task's result is resolved within the task, so a thenable that it returns inherits
  its priority.
spec: https://wicg.github.io/scheduling-apis/#schedule-a-posttask-task
host: browser
goal: script
allowed:
  - [inherited, plain]
forbidden:
  - order: [plain, inherited]
    because: The first yield continues at the task's priority.
---*/
scheduler.postTask(
  () => ({ then: () => scheduler.yield().then(() => console.log("inherited")) }),
  { priority: "user-blocking" },
);
scheduler.yield().then(() => console.log("plain"));
