/*---
description: >-
  After a handled throw from a timer, a due timer of another duration runs after the thrower's
  ticks.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [a, caught, tick, b]
forbidden:
  - order: [a, caught, b, tick]
    because: That happens only within one list; here the emptied list is picked first.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
process.on("uncaughtException", () => console.log("caught"));
setTimeout(() => { console.log("a"); process.nextTick(() => console.log("tick")); throw new Error("x"); }, 1);
setTimeout(() => console.log("b"), 2);
spin(5);
