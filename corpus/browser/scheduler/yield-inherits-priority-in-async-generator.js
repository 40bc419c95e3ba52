/*---
format: 1
description: A task's priority follows its code across the yield of an async generator.
spec: https://wicg.github.io/scheduling-apis/#sec-patches-html-hostmakejobcallback
host: browser
goal: script
allowed:
  - [visible, continuation]
forbidden:
  - order: [continuation, visible]
    because: The generator's yield awaits, and an await keeps the scheduling state.
---*/
scheduler.postTask(
  () => {
    scheduler.postTask(() => console.log("visible"));
    const steps = (async function* () {
      yield 1;
      await scheduler.yield();
      console.log("continuation");
    })();
    steps.next();
    steps.next();
  },
  { priority: "background" },
);
