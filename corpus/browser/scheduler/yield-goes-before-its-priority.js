/*---
format: 1
description: The continuation of a yield runs before waiting tasks of its own priority, and after
  higher ones.
spec: https://wicg.github.io/scheduling-apis/#scheduler-task-queue-effective-priority
host: browser
goal: script
allowed:
  - [blocking, continuation, visible]
forbidden:
  - order: [blocking, visible, continuation]
    because: A continuation ranks just above the tasks of its priority.
  - order: [continuation, blocking, visible]
    because: It stays below the next priority.
---*/
scheduler.postTask(() => console.log("visible"));
scheduler.postTask(() => console.log("blocking"), { priority: "user-blocking" });
scheduler.yield().then(() => console.log("continuation"));
