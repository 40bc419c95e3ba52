/*---
description: >-
  A timer that falls due in the check phase runs after that batch and before the next one.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [imm-a, imm-b, timeout, imm-next]
forbidden:
  - order: [imm-a, imm-b, imm-next, timeout]
    because: A new immediate waits for the next turn.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setImmediate(() => {
  console.log('imm-a');
  setImmediate(() => console.log('imm-next'));
  setTimeout(() => console.log('timeout'), 1);
  spin(4);
});
setImmediate(() => console.log('imm-b'));
