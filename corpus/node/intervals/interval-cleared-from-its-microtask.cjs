/*---
description: An interval that has been re-armed can still be cleared by its own microtask.
spec: https://nodejs.org/api/timers.html#clearintervaltimeout
host: node
goal: commonjs
allowed:
  - [run]
forbidden:
  - order: [run, run]
    because: The drain comes before the next firing, even an overdue one.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
const interval = setInterval(() => {
  console.log("run");
  queueMicrotask(() => clearInterval(interval));
  spin(3);
}, 1);
