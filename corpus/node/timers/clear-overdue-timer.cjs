/*---
description: A timer can be cleared after its delay has passed.
spec: https://nodejs.org/api/timers.html#cleartimeouttimeout
host: node
goal: commonjs
allowed:
  - [main]
forbidden:
  - order: [main, timeout]
    because: Nothing is queued until the loop looks.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
const timer = setTimeout(() => console.log("timeout"), 1);
spin(3);
clearTimeout(timer);
console.log("main");
