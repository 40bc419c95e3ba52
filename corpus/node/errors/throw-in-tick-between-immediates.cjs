/*---
description: >-
  A handled throw in a tick between immediates lets the next immediate overtake the other ticks.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [imm-a, caught, imm-b, tick, job, imm-c]
forbidden:
  - order: [imm-a, caught, tick, job, imm-b, imm-c]
    because: The drain is abandoned, not resumed.
---*/
process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => {
  console.log('imm-a');
  process.nextTick(() => { throw new Error('x'); });
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('job'));
});
setImmediate(() => console.log('imm-b'));
setImmediate(() => console.log('imm-c'));
