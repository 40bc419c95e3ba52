/*---
description: An overdue list takes its newest timer past one that is both older and shorter.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, c, b]
forbidden:
  - order: [a, b, c]
    because: Lists are ordered by deadline; timers are not.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => console.log("a"), 10);
spin(15);
setTimeout(() => console.log("b"), 1);
setTimeout(() => console.log("c"), 10);
spin(20);
