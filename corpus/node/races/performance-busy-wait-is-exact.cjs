/*---
description: >-
  performance.now follows the loop's clock, so a busy wait of 3 ms on it makes a 3 ms timer due.
spec: https://github.com/nodejs/node/blob/v26.x/src/env.cc
host: node
goal: commonjs
allowed:
  - [timeout, imm]
forbidden:
  - order: [imm, timeout]
    because: Only Date.now is offset from the loop's clock.
---*/
setTimeout(() => console.log("timeout"), 3);
setImmediate(() => console.log("imm"));
const end = performance.now() + 3;
while (performance.now() < end);
