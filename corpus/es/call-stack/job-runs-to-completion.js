/*---
description: A job finishes before the job that it queued starts.
spec: https://tc39.es/ecma262/#sec-jobs
host: es
goal: script
allowed:
  - [main, outer-start, outer-end, inner]
forbidden:
  - order: [main, outer-start, inner, outer-end]
    because: Jobs never interrupt one another.
---*/
queueMicrotask(() => {
  console.log("outer-start");
  queueMicrotask(() => console.log("inner"));
  console.log("outer-end");
});
console.log("main");
