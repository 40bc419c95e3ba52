/*---
description: A zero timer runs before or after the immediates of one turn, never among them.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [a, b, timeout]
  - [timeout, a, b]
forbidden:
  - order: [a, timeout, b]
    because: Timers and immediates are not one queue.
---*/
setImmediate(() => console.log("a"));
setTimeout(() => console.log("timeout"), 0);
setImmediate(() => console.log("b"));
