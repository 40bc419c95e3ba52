/*---
description: After a timer callback, its ticks run before its microtasks.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/task_queues.js
host: node
goal: commonjs
allowed:
  - [timeout, tick, job]
forbidden:
  - order: [timeout, job, tick]
    because: A drain starts with the ticks.
---*/
setTimeout(() => {
  queueMicrotask(() => console.log("job"));
  process.nextTick(() => console.log("tick"));
  console.log("timeout");
}, 1);
