/*---
description: A timer that the batch has already picked can be cleared in the drain before it.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a]
forbidden:
  - order: [a, b]
    because: The callback is looked up after the drain.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => { console.log("a"); Promise.resolve().then(() => clearTimeout(b)); }, 1);
const b = setTimeout(() => console.log("b"), 1);
spin(3);
