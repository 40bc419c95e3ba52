/*---
description: One timers pass runs every due timer, not one for each turn.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, b, c, imm]
forbidden:
  - order: [a, imm, b, c]
    because: The loop does not take one task for each turn.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => { console.log("a"); setImmediate(() => console.log("imm")); }, 1);
setTimeout(() => console.log("b"), 2);
setTimeout(() => console.log("c"), 3);
spin(6);
