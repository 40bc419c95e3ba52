/*---
description: A timer that is both older and shorter than the head of another list fires first.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [short, long]
forbidden:
  - order: [long, short]
    because: Overdue lists are taken in order of expiry.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => console.log("short"), 2);
setTimeout(() => console.log("long"), 3);
spin(6);
