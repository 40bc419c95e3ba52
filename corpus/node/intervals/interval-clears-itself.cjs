/*---
description: An interval cleared in its own callback finishes that call and is not armed again.
spec: https://nodejs.org/api/timers.html#clearintervaltimeout
host: node
goal: commonjs
allowed:
  - [run-1, run-2]
forbidden:
  - order: [run-1]
    because: clearInterval is not a return.
---*/
let runs = 0;
const interval = setInterval(() => {
  if (++runs === 2) clearInterval(interval);
  console.log("run-" + runs);
}, 1);
