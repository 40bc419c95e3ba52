/*---
format: 1
description: Posted tasks run by priority, and oldest first within one.
spec: https://wicg.github.io/scheduling-apis/#select-the-next-scheduler-task-queue-from-all-schedulers
host: browser
goal: script
allowed:
  - [blocking, visible 1, visible 2, background]
forbidden:
  - order: [background, visible 1, blocking, visible 2]
    because: Priority comes before age.
  - order: [blocking, visible 2, visible 1, background]
    because: Age decides within a priority.
---*/
scheduler.postTask(() => console.log("background"), { priority: "background" });
scheduler.postTask(() => console.log("visible 1"));
scheduler.postTask(() => console.log("blocking"), { priority: "user-blocking" });
scheduler.postTask(() => console.log("visible 2"));
