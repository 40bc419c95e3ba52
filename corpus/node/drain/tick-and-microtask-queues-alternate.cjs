/*---
description: >-
  Each queue is drained to empty, nested additions included, before the other gets a turn.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/task_queues.js
host: node
goal: commonjs
allowed:
  - [tick-1, tick-2, job-1, job-2, job-3, tick-3, tick-4, job-4]
forbidden:
  - order: [tick-1, tick-2, job-1, tick-3, job-2, job-3, tick-4, job-4]
    because: A tick does not interrupt the microtask queue.
---*/
const job = (f) => Promise.resolve().then(f);
setImmediate(() => {
  job(() => {
    console.log('job-1');
    process.nextTick(() => { console.log('tick-3'); job(() => console.log('job-4')); process.nextTick(() => console.log('tick-4')); });
    job(() => console.log('job-3'));
  });
  process.nextTick(() => {
    console.log('tick-1');
    job(() => console.log('job-2'));
    process.nextTick(() => console.log('tick-2'));
  });
});
