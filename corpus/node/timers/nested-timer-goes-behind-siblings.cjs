/*---
description: A timer set by a timer goes behind those of its duration that are waiting.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, b, nested]
forbidden:
  - order: [a, nested, b]
    because: It is appended to the same list.
---*/
setTimeout(() => { console.log("a"); setTimeout(() => console.log("nested"), 0); }, 0);
setTimeout(() => console.log("b"), 0);
