/*---
description: A cleared immediate neither runs nor keeps the loop alive.
spec: https://nodejs.org/api/timers.html#clearimmediateimmediate
host: node
goal: commonjs
allowed:
  - [main]
forbidden:
  - order: [main, unref]
    because: Clearing gives up the reference too.
---*/
clearImmediate(setImmediate(() => console.log("cleared")));
setImmediate(() => console.log("unref")).unref();
console.log("main");
