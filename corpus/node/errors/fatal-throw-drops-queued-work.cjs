/*---
description: >-
  An unhandled throw goes straight to the exit event; queued ticks, jobs and immediates are dropped.
spec: https://nodejs.org/api/process.html#event-uncaughtexception
host: node
goal: commonjs
allowed:
  - order: [a, exit-1]
    exit_code: 1
forbidden:
  - order: [a, tick, job, exit-1]
    exit_code: 1
    because: There is no last drain.
---*/
process.on('beforeExit', () => console.log('before-exit'));
process.on('exit', (code) => console.log('exit-' + code));
setImmediate(() => {
  console.log('a');
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('job'));
  setImmediate(() => console.log('next-turn'));
  throw new Error('x');
});
setImmediate(() => console.log('b'));
