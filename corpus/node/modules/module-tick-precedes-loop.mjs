/*---
description: A module's ticks, though late, still run before timers.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/modules/run_main.js
host: node
goal: module
allowed:
  - [tick, timeout]
forbidden:
  - order: [timeout, tick]
    because: The drain that ran the body goes on until it is empty.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => console.log("timeout"), 1);
process.nextTick(() => console.log("tick"));
spin(3);
