/*---
description: A timer armed and overdue within the last drain of a batch waits for the next pass.
spec: https://github.com/libuv/libuv/blob/v1.x/src/timer.c
host: node
goal: commonjs
allowed:
  - [imm, timeout, last]
forbidden:
  - order: [timeout, imm, last]
    because: Before libuv 1.48 the pass looked again after each callback.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => {
  setImmediate(() => console.log("imm"));
  Promise.resolve().then(() => {
    setTimeout(() => console.log("timeout"), 1);
    spin(5);
    setTimeout(() => console.log("last"), 20);
  });
}, 1);
