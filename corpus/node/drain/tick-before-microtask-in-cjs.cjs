/*---
description: In a CommonJS entry script the tick queue drains before any promise job.
spec: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
host: node
goal: commonjs
allowed:
  - [main, tick-a, tick-b, job-a, job-b]
forbidden:
  - order: [main, job-a, tick-a, job-b, tick-b]
    because: Ticks and promise jobs are not one queue.
---*/
Promise.resolve().then(() => console.log('job-a'));
process.nextTick(() => console.log('tick-a'));
(async () => { await 0; console.log('job-b'); })();
process.nextTick(() => console.log('tick-b'));
console.log('main');
