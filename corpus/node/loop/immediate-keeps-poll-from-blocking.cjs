/*---
description: With an immediate waiting, the loop does not sleep until the next timer.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [imm]
forbidden:
  - order: [timeout, imm]
    because: Poll returns at once while a referenced immediate exists.
---*/
setTimeout(() => {
  const timer = setTimeout(() => console.log("timeout"), 1000);
  setImmediate(() => { console.log("imm"); clearTimeout(timer); });
}, 1);
