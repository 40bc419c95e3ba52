/*---
description: A timeout of the same duration, set in the callback's tick, follows the next firing.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [run-1, run-2, timeout]
forbidden:
  - order: [run-1, timeout, run-2]
    because: The interval is back in its list before the drain.
---*/
let runs = 0;
const interval = setInterval(() => {
  console.log("run-" + ++runs);
  if (runs === 1) process.nextTick(() => setTimeout(() => console.log("timeout"), 5));
  else clearInterval(interval);
}, 5);
