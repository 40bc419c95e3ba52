/*---
description: >-
  Liveness is tested right after a turn's timers, so an unreferenced immediate set there never runs.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [timeout]
forbidden:
  - order: [timeout, unref-imm]
    because: Before libuv 1.45 timers opened a turn, and the check phase followed.
---*/
setImmediate(() => {
  setTimeout(() => {
    console.log("timeout");
    setImmediate(() => console.log("unref-imm")).unref();
  }, 1);
});
