/*---
description: The drain follows all beforeExit listeners, and a tick does not restart the loop.
spec: https://nodejs.org/api/process.html#event-beforeexit
host: node
goal: commonjs
allowed:
  - [first, second, tick, job]
forbidden:
  - order: [first, tick, job, second]
    because: Listeners of one event are called back to back.
---*/
process.on("beforeExit", () => {
  console.log("first");
  queueMicrotask(() => console.log("job"));
  process.nextTick(() => console.log("tick"));
});
process.on("beforeExit", () => console.log("second"));
