/*---
description: Ticks and microtasks run after each immediate.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, tick, job, b]
forbidden:
  - order: [a, b, tick, job]
    because: Node 10 drained only at the end of the phase.
---*/
setImmediate(() => { console.log("a"); Promise.resolve().then(() => console.log("job")); process.nextTick(() => console.log("tick")); });
setImmediate(() => console.log("b"));
