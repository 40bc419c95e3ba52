/*---
description: After a handled throw from the script, its ticks and jobs run before the loop as usual.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/execution.js
host: node
goal: commonjs
allowed:
  - [caught, tick, job, timeout]
forbidden:
  - order: [caught, timeout, tick, job]
    because: The first drain still comes before the loop.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => console.log('timeout'), 1);
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('job'));
spin(4);
throw new Error('x');
