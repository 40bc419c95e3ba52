/*---
description: The next period is counted from the start of the callback, not from its end.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [run-1, run-2, timeout]
forbidden:
  - order: [run-1, timeout, run-2]
    because: The period had already passed when the timeout was set.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
let runs = 0;
const interval = setInterval(() => {
  console.log("run-" + ++runs);
  if (runs === 2) return clearInterval(interval);
  spin(12);
  setTimeout(() => console.log("timeout"), 1);
}, 10);
