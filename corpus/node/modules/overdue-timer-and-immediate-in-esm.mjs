/*---
description: A module body runs before the loop starts, so an overdue timer beats an immediate.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/modules/run_main.js
host: node
goal: module
allowed:
  - [main, timeout, imm]
forbidden:
  - order: [main, imm, timeout]
    because: Up to Node 20 the body ran in the poll phase.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setImmediate(() => console.log('imm'));
setTimeout(() => console.log('timeout'), 1);
spin(4);
console.log('main');
