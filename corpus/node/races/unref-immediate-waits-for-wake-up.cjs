/*---
description: >-
  An unreferenced immediate does not keep poll from blocking, so it runs at once only if something
  wakes the loop.
spec: https://nodejs.org/api/timers.html#immediateunref
host: node
goal: commonjs
allowed:
  - [unref-imm, timeout, next-turn]
  - [unref-imm, next-turn, timeout]
  - [timeout]
forbidden:
  - order: [timeout, unref-imm, next-turn]
    because: Once the timer has fired, nothing keeps the loop alive.
---*/
setImmediate(() => {
  setTimeout(() => console.log("timeout"), 50);
  setImmediate(() => { console.log("unref-imm"); setImmediate(() => console.log("next-turn")); }).unref();
});
