/*---
description: A 1 ms timeout against an immediate, both set from the check phase.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [imm, timeout]
  - [timeout, imm]
forbidden:
  - order: [imm]
    because: The referenced timer keeps the loop alive.
---*/
setImmediate(() => {
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('imm'));
});
