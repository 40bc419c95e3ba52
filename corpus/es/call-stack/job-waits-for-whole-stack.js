/*---
description: A job waits for the outermost frame, not for the function that queued it.
spec: https://tc39.es/ecma262/#sec-jobs
host: es
goal: script
allowed:
  - [inner, outer, main, job]
forbidden:
  - order: [inner, job, outer, main]
    because: Returning from a function is no checkpoint.
---*/
function inner() { queueMicrotask(() => console.log("job")); console.log("inner"); }
function outer() { inner(); console.log("outer"); }
outer();
console.log("main");
