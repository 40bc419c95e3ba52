/*---
description: >-
  Only a module's body is special: in its callbacks ticks come first again.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/modules/run_main.js
host: node
goal: module
allowed:
  - [tick, job]
forbidden:
  - order: [job, tick]
    because: The kind of module does not change the drain.
---*/
setImmediate(() => {
  queueMicrotask(() => console.log("job"));
  process.nextTick(() => console.log("tick"));
});
