/*---
description: >-
  After a handled throw from a tick, a due timer runs before the remaining ticks and microtasks.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/execution.js
host: node
goal: commonjs
allowed:
  - [caught, timeout, tick, job]
forbidden:
  - order: [caught, tick, job, timeout]
    because: The drain is abandoned, not resumed.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
process.on("uncaughtException", () => console.log("caught"));
setTimeout(() => console.log("timeout"), 1);
process.nextTick(() => { throw new Error("x"); });
process.nextTick(() => console.log("tick"));
queueMicrotask(() => console.log("job"));
spin(3);
