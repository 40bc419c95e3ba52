/*---
description: No microtask runs between two ticks.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/task_queues.js
host: node
goal: commonjs
allowed:
  - [tick, job]
forbidden:
  - order: [job, tick]
    because: There is no checkpoint after each tick.
---*/
new Promise((resolve) => process.nextTick(resolve)).then(() => console.log("job"));
process.nextTick(() => console.log("tick"));
