/*---
description: A busy wait of 3 ms on Date.now may move the loop's clock by only 2.
spec: https://github.com/nodejs/node/blob/v26.x/src/env.cc
host: node
goal: commonjs
allowed:
  - [main, timeout, imm]
  - [main, imm, timeout]
forbidden:
  - order: [timeout, main, imm]
    because: The busy wait cannot be interrupted.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => console.log("timeout"), 3);
setImmediate(() => console.log("imm"));
spin(3);
console.log("main");
