/*---
description: Ticks, timers and immediates queued by an exit listener never run.
spec: https://nodejs.org/api/process.html#event-exit
host: node
goal: commonjs
allowed:
  - [exit]
forbidden:
  - order: [exit, tick]
    because: nextTick does nothing once the process is exiting.
---*/
process.on("exit", () => {
  process.nextTick(() => console.log("tick"));
  setImmediate(() => console.log("imm"));
  setTimeout(() => console.log("timeout"), 0);
  console.log("exit");
});
