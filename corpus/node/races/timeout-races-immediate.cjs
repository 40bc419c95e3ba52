/*---
description: A 1 ms timer may or may not be due when the loop starts; the tick precedes both.
spec: https://nodejs.org/api/timers.html#setimmediatecallback-args
host: node
goal: commonjs
allowed:
  - [tick, immediate, timeout]
  - [tick, timeout, immediate]
forbidden:
  - order: [timeout, tick, immediate]
    because: The tick queue drains before the loop starts.
---*/
setTimeout(() => console.log("timeout"), 0);
setImmediate(() => console.log("immediate"));
process.nextTick(() => console.log("tick"));
