/*---
description: clearTimeout does not clear an immediate.
spec: https://github.com/nodejs/node/blob/v26.x/lib/timers.js
host: node
goal: commonjs
allowed:
  - [main, imm]
forbidden:
  - order: [main]
    because: Immediates have a clear function of their own.
---*/
clearTimeout(setImmediate(() => console.log("imm")));
console.log("main");
