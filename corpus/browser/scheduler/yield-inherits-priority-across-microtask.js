/*---
format: 1
description: A task's priority follows its code across the await of a plain value.
spec: https://wicg.github.io/scheduling-apis/#sec-patches-html-hostmakejobcallback
host: browser
goal: script
allowed:
  - [visible, continuation]
forbidden:
  - order: [continuation, visible]
    because: The scheduling state is kept with the promise's callback.
---*/
scheduler.postTask(
  async () => {
    scheduler.postTask(() => console.log("visible"));
    await null;
    await scheduler.yield();
    console.log("continuation");
  },
  { priority: "background" },
);
