/*---
description: Every pending rejection is reported before any tick or job that the listener queued.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - [unhandled-a, unhandled-b, tick-a, tick-b, job-a, job-b, imm]
forbidden:
  - order: [unhandled-a, tick-a, job-a, unhandled-b, tick-b, job-b, imm]
    because: There is no drain between the events.
---*/
process.on('unhandledRejection', (id) => {
  console.log('unhandled-' + id);
  Promise.resolve().then(() => console.log('job-' + id));
  process.nextTick(() => console.log('tick-' + id));
});
Promise.reject('a');
Promise.reject('b');
setImmediate(() => console.log('imm'));
