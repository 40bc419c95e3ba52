/*---
description: >-
  If the clock steps between the calls, a 2 ms timer ties with a later 1 ms one, and wins.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [one, two, job]
  - [two, job, one]
forbidden:
  - order: [two, one, job]
    because: A drain follows each timer.
---*/
setTimeout(() => { console.log("two"); queueMicrotask(() => console.log("job")); }, 2);
setTimeout(() => console.log("one"), 1);
