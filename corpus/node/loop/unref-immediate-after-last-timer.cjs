/*---
description: >-
  An unreferenced immediate set by the last timer runs only if that timer fired before the first
  turn.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [timeout]
  - [timeout, unref-imm]
forbidden:
  - order: [unref-imm, timeout]
    because: The immediate does not exist before the timer fires.
---*/
setTimeout(() => {
  console.log("timeout");
  setImmediate(() => console.log("unref-imm")).unref();
}, 30);
