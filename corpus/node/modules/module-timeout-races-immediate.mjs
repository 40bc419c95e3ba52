/*---
description: A module body runs before the loop starts, so a zero timer races an immediate.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/modules/run_main.js
host: node
goal: module
allowed:
  - [main, imm, timeout]
  - [main, timeout, imm]
forbidden:
  - order: [imm, main, timeout]
    because: The body runs to completion first.
---*/
setTimeout(() => console.log("timeout"), 0);
setImmediate(() => console.log("imm"));
console.log("main");
