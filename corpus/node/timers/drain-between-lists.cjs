/*---
description: A drain separates two due timers of different durations.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, tick, job, b]
forbidden:
  - order: [a, b, tick, job]
    because: Microtasks do not wait for the end of the phase.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => { console.log("a"); process.nextTick(() => console.log("tick")); Promise.resolve().then(() => console.log("job")); }, 1);
setTimeout(() => console.log("b"), 2);
spin(5);
