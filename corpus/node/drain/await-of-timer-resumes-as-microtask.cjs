/*---
description: Code after an awaited timer runs in a microtask, so there its jobs beat its ticks.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/task_queues.js
host: node
goal: commonjs
allowed:
  - [job, tick]
forbidden:
  - order: [tick, job]
    because: The continuation is not the timer callback itself.
---*/
(async () => {
  await new Promise((resolve) => setTimeout(resolve, 1));
  process.nextTick(() => console.log("tick"));
  queueMicrotask(() => console.log("job"));
})();
