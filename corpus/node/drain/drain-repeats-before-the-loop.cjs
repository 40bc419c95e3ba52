/*---
description: Ticks and microtasks that queue each other all run before the first immediate.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/task_queues.js
host: node
goal: commonjs
allowed:
  - [job-1, tick, job-2, imm]
forbidden:
  - order: [job-1, imm, tick, job-2]
    because: The drain goes round until both queues are empty.
---*/
setImmediate(() => console.log("imm"));
process.nextTick(() => queueMicrotask(() => {
  console.log("job-1");
  process.nextTick(() => { console.log("tick"); queueMicrotask(() => console.log("job-2")); });
}));
