/*---
description: >-
  Timers end each loop turn, so an overdue unref'd timer still fires after the last immediate.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [imm, unref-timeout, exit]
forbidden:
  - order: [imm, exit]
    because: Before libuv 1.45 liveness was tested ahead of the timers.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setImmediate(() => {
  console.log('imm');
  setTimeout(() => console.log('unref-timeout'), 1).unref();
  spin(4);
});
process.on('exit', () => console.log('exit'));
