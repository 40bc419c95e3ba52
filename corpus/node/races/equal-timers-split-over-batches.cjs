/*---
description: Two timers of one duration can start a millisecond apart, and fire in different turns.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, b, imm]
  - [a, imm, b]
forbidden:
  - order: [b, a, imm]
    because: They may be split, but never swapped.
---*/
setTimeout(() => { console.log("a"); setImmediate(() => console.log("imm")); }, 1);
setTimeout(() => console.log("b"), 1);
