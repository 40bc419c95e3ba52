/*---
description: The program's first nextTick, made inside a promise job, waits for the whole job queue.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/task_queues.js
host: node
goal: commonjs
allowed:
  - [job-a, job-b, job-c, tick]
forbidden:
  - order: [job-a, tick, job-b, job-c]
    because: A tick does not interrupt the microtask queue.
---*/
(async () => {
  await 0;
  console.log('job-a');
  process.nextTick(() => console.log('tick'));
  await 0;
  console.log('job-c');
})();
(async () => { await 0; console.log('job-b'); })();
