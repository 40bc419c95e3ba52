/*---
description: An immediate set in the first drain runs in the first turn, behind those of the script.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [from-main, from-tick, next-turn]
forbidden:
  - order: [from-tick, from-main, next-turn]
    because: The tick runs after the script has set its own.
---*/
process.nextTick(() => setImmediate(() => console.log("from-tick")));
setImmediate(() => { console.log("from-main"); setImmediate(() => console.log("next-turn")); });
