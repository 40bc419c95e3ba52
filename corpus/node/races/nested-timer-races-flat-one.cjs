/*---
description: Two nested 1 ms timers may take longer than one of 3 ms.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [outer, nested, flat]
  - [outer, flat, nested]
forbidden:
  - order: [flat, outer, nested]
    because: Only the nested timer starts late.
---*/
setTimeout(() => { console.log("outer"); setTimeout(() => console.log("nested"), 1); }, 1);
setTimeout(() => console.log("flat"), 3);
