/*---
description: A tick that always queues another starves even promise jobs.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - order: [main]
    endless: true
forbidden:
  - order: [main, job]
    because: Microtasks wait for an empty tick queue.
---*/
Promise.resolve().then(() => console.log("job"));
function again() { process.nextTick(again); }
again();
console.log("main");
