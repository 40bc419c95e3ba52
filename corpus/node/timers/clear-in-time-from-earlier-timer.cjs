/*---
description: A due timer can be cleared by the one before it.
spec: https://nodejs.org/api/timers.html#cleartimeouttimeout
host: node
goal: commonjs
allowed:
  - [a, c]
forbidden:
  - order: [a, b, c]
    because: Due timers are not copied to a queue of tasks.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => { console.log("a"); clearTimeout(b); }, 1);
const b = setTimeout(() => console.log("b"), 1);
setTimeout(() => console.log("c"), 1);
spin(3);
