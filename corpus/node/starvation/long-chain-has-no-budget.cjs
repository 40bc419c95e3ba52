/*---
description: >-
  The drain has no limit: ten thousand jobs all precede an immediate.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [imm-after-10000]
forbidden:
  - order: [imm-after-1]
    because: The loop does not take one microtask for each turn.
---*/
let jobs = 0;
setImmediate(() => console.log("imm-after-" + jobs));
function again() { if (++jobs < 10000) queueMicrotask(again); }
queueMicrotask(again);
