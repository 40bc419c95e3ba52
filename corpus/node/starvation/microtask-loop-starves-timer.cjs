/*---
description: A microtask that always queues another keeps every timer from running.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - order: [main]
    endless: true
forbidden:
  - order: [main, timeout]
    because: The drain never ends, so the loop never starts.
---*/
setTimeout(() => console.log("timeout"), 0);
function again() { queueMicrotask(again); }
again();
console.log("main");
