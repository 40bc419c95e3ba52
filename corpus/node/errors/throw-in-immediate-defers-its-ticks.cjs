/*---
description: >-
  After a handled throw in an immediate, the next immediate runs before the thrower's ticks and
  jobs.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, caught, b, tick, job, c]
forbidden:
  - order: [a, caught, tick, job, b, c]
    because: The retry treats the next immediate as the first, which needs no drain.
---*/
process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => {
  console.log('a');
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('job'));
  throw new Error('x');
});
setImmediate(() => console.log('b'));
setImmediate(() => console.log('c'));
