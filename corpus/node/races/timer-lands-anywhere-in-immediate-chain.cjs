/*---
description: A zero timer may fire before, between or after chained immediates.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [imm-1, imm-2, timeout]
  - [imm-1, timeout, imm-2]
  - [timeout, imm-1, imm-2]
forbidden:
  - order: [imm-2, imm-1, timeout]
    because: The second immediate is set by the first.
---*/
setTimeout(() => console.log("timeout"), 0);
setImmediate(() => { console.log("imm-1"); setImmediate(() => console.log("imm-2")); });
