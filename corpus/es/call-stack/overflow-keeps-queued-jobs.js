/*---
description: A caught stack overflow leaves the job queue as it was.
spec: https://tc39.es/ecma262/#sec-jobs
host: es
goal: script
allowed:
  - [caught, job]
forbidden:
  - order: [job, caught]
    because: Unwinding the stack to a catch clause is no checkpoint.
---*/
queueMicrotask(() => console.log("job"));
function dive() { dive(); }
try { dive(); } catch (error) { console.log("caught"); }
