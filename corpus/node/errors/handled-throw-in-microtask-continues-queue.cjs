/*---
description: After a handled throw from queueMicrotask, the queue simply goes on.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/execution.js
host: node
goal: commonjs
allowed:
  - [caught, job, tick, imm]
forbidden:
  - order: [caught, imm, tick, job]
    because: Only a throw from a tick abandons the drain.
---*/
process.on("uncaughtException", () => console.log("caught"));
queueMicrotask(() => { process.nextTick(() => console.log("tick")); throw new Error("x"); });
queueMicrotask(() => console.log("job"));
setImmediate(() => console.log("imm"));
