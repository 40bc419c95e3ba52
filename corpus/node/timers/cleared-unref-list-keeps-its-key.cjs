/*---
description: >-
  Clearing an unreferenced timer leaves its empty list, whose old expiry a later timer inherits.
spec: https://github.com/nodejs/node/blob/v26.x/lib/timers.js
host: node
goal: commonjs
allowed:
  - [long, short]
forbidden:
  - order: [short, long]
    because: The stale list is at the top of the heap.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
clearTimeout(setTimeout(() => {}, 10).unref());
spin(12);
setTimeout(() => console.log("short"), 2);
setTimeout(() => console.log("long"), 10);
spin(13);
