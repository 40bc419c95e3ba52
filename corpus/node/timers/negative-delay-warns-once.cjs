/*---
description: Only the first negative delay warns, and all become 1.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [TimeoutNegativeWarning, one, minus-5, minus-9]
forbidden:
  - order: [one, minus-5, minus-9]
    because: Node 22 and older do not warn.
---*/
process.on("warning", (warning) => console.log(warning.name));
setTimeout(() => console.log("one"), 1);
setTimeout(() => console.log("minus-5"), -5);
setTimeout(() => console.log("minus-9"), -9);
