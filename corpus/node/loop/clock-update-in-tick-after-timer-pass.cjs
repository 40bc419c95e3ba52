/*---
description: >-
  A slow tick after a timer pass, which then reads the loop clock, does not start a second pass.
spec: https://github.com/libuv/libuv/blob/v1.x/src/timer.c
host: node
goal: commonjs
allowed:
  - [outer, imm, timeout, last]
forbidden:
  - order: [outer, timeout, imm, last]
    because: Before libuv 1.48 the pass looked again after each callback.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => {
  console.log('outer');
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('imm'));
  process.nextTick(() => { spin(4); setTimeout(() => console.log('last'), 20); });
}, 5);
