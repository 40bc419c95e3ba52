/*---
description: With a long enough stall between the calls, a 100 ms timer beats a 10 ms one.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [main, ten, hundred]
  - [main, hundred, ten]
forbidden:
  - order: [ten, main, hundred]
    because: No stall lets a timer interrupt the script.
---*/
setTimeout(() => console.log("hundred"), 100);
setTimeout(() => console.log("ten"), 10);
console.log("main");
