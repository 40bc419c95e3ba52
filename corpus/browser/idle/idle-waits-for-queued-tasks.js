/*---
format: 1
description: An idle period starts only when no task is queued.
spec: https://w3c.github.io/requestidlecallback/#start-an-idle-period-algorithm
host: browser
goal: script
allowed:
  - [background task, idle]
forbidden:
  - order: [idle, background task]
    because: The task is runnable, so the loop is not idle.
---*/
requestIdleCallback(() => console.log("idle"));
scheduler.postTask(() => console.log("background task"), { priority: "background" });
