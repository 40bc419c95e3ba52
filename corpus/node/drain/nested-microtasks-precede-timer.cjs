/*---
description: Microtasks queued during the drain still run before an overdue timer.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [job, nested, timeout]
forbidden:
  - order: [job, timeout, nested]
    because: The loop does not look at timers until the queue is empty.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => console.log("timeout"), 0);
queueMicrotask(() => {
  console.log("job");
  spin(3);
  queueMicrotask(() => console.log("nested"));
});
