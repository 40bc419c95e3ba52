/*---
description: >-
  After a handled throw in a timer, the next due timer runs before the thrower's ticks and jobs.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, caught, b, tick, job, c]
forbidden:
  - order: [a, caught, tick, job, b, c]
    because: The retry treats the next timer as the first, which needs no drain.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => {
  console.log('a');
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('job'));
  throw new Error('x');
}, 1);
setTimeout(() => console.log('b'), 1);
setTimeout(() => console.log('c'), 1);
spin(4);
