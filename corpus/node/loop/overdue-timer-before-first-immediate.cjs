/*---
description: A timer already overdue when the main script ends runs before the first immediate.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [main, timeout, imm]
forbidden:
  - order: [main, imm, timeout]
    because: The loop opens with a timers pass.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setImmediate(() => console.log('imm'));
setTimeout(() => console.log('timeout'), 1);
spin(4);
console.log('main');
