/*---
description: refresh takes a new start, so an overdue timer misses the batch.
spec: https://nodejs.org/api/timers.html#timeoutrefresh
host: node
goal: commonjs
allowed:
  - [a, imm, b]
forbidden:
  - order: [a, b, imm]
    because: The refreshed timer starts after the batch's time.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => {
  console.log("a");
  b.refresh();
  setImmediate(() => console.log("imm"));
}, 2);
const b = setTimeout(() => console.log("b"), 2);
spin(4);
