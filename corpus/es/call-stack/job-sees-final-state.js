/*---
description: Code runs to completion, so a job never sees a half-finished loop.
spec: https://tc39.es/ecma262/#sec-jobs
host: es
goal: script
allowed:
  - [saw-1000]
forbidden:
  - order: [saw-0]
    because: The callback reads the variable when it runs, not when it is queued.
---*/
let count = 0;
queueMicrotask(() => console.log("saw-" + count));
for (let i = 0; i < 1000; i++) count++;
