/*---
description: Immediates run in the order in which they were set, with their arguments.
spec: https://nodejs.org/api/timers.html#setimmediatecallback-args
host: node
goal: commonjs
allowed:
  - [main, a, b, c]
forbidden:
  - order: [a, b, c, main]
    because: Despite the name, an immediate waits for the check phase.
---*/
for (const id of ["a", "b", "c"]) setImmediate((name) => console.log(name), id);
console.log("main");
