/*---
description: A timer that falls due while a batch runs waits for the next turn.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, b, imm, late]
forbidden:
  - order: [a, b, late, imm]
    because: The batch compares with the time at which it began.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => {
  console.log("a");
  setTimeout(() => console.log("late"), 1);
  setImmediate(() => console.log("imm"));
}, 1);
setTimeout(() => { spin(5); console.log("b"); }, 1);
spin(3);
