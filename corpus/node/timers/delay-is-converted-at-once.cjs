/*---
description: An object's valueOf is called inside setTimeout.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [value-of, main, timeout]
forbidden:
  - order: [main, value-of, timeout]
    because: The delay is needed to pick the list.
---*/
setTimeout(() => console.log("timeout"), { valueOf() { console.log("value-of"); return 1; } });
console.log("main");
