/*---
description: Inside a microtask, a new microtask beats a tick that was queued before it.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/task_queues.js
host: node
goal: commonjs
allowed:
  - [job-1, job-2, tick]
forbidden:
  - order: [tick, job-1, job-2]
    because: Ticks come first only when the drain starts; they interrupt nothing.
---*/
queueMicrotask(() => {
  process.nextTick(() => console.log("tick"));
  queueMicrotask(() => { console.log("job-1"); queueMicrotask(() => console.log("job-2")); });
});
