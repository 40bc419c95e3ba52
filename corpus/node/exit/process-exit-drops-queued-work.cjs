/*---
description: process.exit runs the exit listeners and nothing that is queued.
spec: https://nodejs.org/api/process.html#processexitcode
host: node
goal: commonjs
allowed:
  - order: [exit-3]
    exit_code: 3
forbidden:
  - order: [tick, job, exit-3]
    exit_code: 3
    because: There is no last drain.
  - order: [before-exit, exit-3]
    exit_code: 3
    because: beforeExit belongs to a natural end.
---*/
process.on("beforeExit", () => console.log("before-exit"));
process.on("exit", (code) => console.log("exit-" + code));
process.nextTick(() => console.log("tick"));
queueMicrotask(() => console.log("job"));
process.exit(3);
console.log("after");
