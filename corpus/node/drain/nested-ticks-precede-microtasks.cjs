/*---
description: Ticks queued by ticks run before any microtask.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/task_queues.js
host: node
goal: commonjs
allowed:
  - [tick-1, tick-2, job]
forbidden:
  - order: [tick-1, job, tick-2]
    because: The tick queue is run until it is empty.
---*/
queueMicrotask(() => console.log("job"));
process.nextTick(() => {
  console.log("tick-1");
  process.nextTick(() => console.log("tick-2"));
});
