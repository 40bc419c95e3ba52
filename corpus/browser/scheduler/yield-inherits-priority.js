/*---
format: 1
description: A yield in a background task continues in the background.
spec: https://wicg.github.io/scheduling-apis/#schedule-a-yield-continuation
host: browser
goal: script
allowed:
  - [visible, continuation]
forbidden:
  - order: [continuation, visible]
    because: The continuation has the task's priority.
---*/
scheduler.postTask(
  async () => {
    scheduler.postTask(() => console.log("visible"));
    await scheduler.yield();
    console.log("continuation");
  },
  { priority: "background" },
);
