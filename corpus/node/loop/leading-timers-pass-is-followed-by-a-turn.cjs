/*---
description: >-
  A timer that fires before the first turn is followed by a whole turn, though nothing keeps the
  loop alive.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [timeout, unref-imm]
forbidden:
  - order: [timeout]
    because: Liveness was tested before that pass, and is not tested again until the turn ends.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => {
  console.log("timeout");
  setImmediate(() => console.log("unref-imm")).unref();
}, 1);
spin(3);
