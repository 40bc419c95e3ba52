/*---
description: A late timers pass takes a 1 ms and a 2 ms timer together.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, imm, b]
  - [a, b, imm]
forbidden:
  - order: [b, a, imm]
    because: The older and shorter timer has the earlier expiry.
---*/
setTimeout(() => { console.log("a"); setImmediate(() => console.log("imm")); }, 1);
setTimeout(() => console.log("b"), 2);
