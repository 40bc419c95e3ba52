/*---
description: >-
  A timeout of the same duration, set in the callback, precedes the interval's next firing.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [run-1, timeout, run-2]
forbidden:
  - order: [run-1, run-2, timeout]
    because: That is the order in browsers, which re-arm first.
---*/
let runs = 0;
const interval = setInterval(() => {
  console.log("run-" + ++runs);
  if (runs === 1) setTimeout(() => console.log("timeout"), 5);
  else clearInterval(interval);
}, 5);
