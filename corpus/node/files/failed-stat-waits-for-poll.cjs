/*---
format: 1
description: A call that fails goes through the thread pool like any other, so ticks and jobs
  come first.
host: node
since: 18
goal: commonjs
allowed:
  - [tick, job, ENOTDIR stat]
---*/
require("node:fs").stat(__filename + "/x", (error) => console.log(error.code, error.syscall));
process.nextTick(() => console.log("tick"));
queueMicrotask(() => console.log("job"));
