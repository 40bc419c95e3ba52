/*---
format: 1
description: A task's priority follows its code across an await.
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
    await new Promise((resolve) => setTimeout(resolve));
    scheduler.postTask(() => console.log("visible"));
    await scheduler.yield();
    console.log("continuation");
  },
  { priority: "background" },
);
