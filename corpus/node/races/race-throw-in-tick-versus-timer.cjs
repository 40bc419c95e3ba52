/*---
description: After a handled throw in a tick, a 1 ms timer may overtake the remaining tick.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/task_queues.js
host: node
goal: commonjs
allowed:
  - [tick, timeout]
  - [timeout, tick]
forbidden:
  - order: [timeout]
    because: The remaining tick is delayed, not lost.
---*/
process.on('uncaughtException', () => {});
process.nextTick(() => { throw 0; });
process.nextTick(() => console.log('tick'));
setTimeout(() => console.log('timeout'), 1);
