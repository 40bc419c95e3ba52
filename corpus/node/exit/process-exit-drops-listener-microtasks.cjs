/*---
description: After process.exit, even the exit listener's microtasks are dropped.
spec: https://nodejs.org/api/process.html#processexitcode
host: node
goal: commonjs
allowed:
  - [exit]
forbidden:
  - order: [exit, job]
    because: They run only after a natural exit.
---*/
process.on("exit", () => { queueMicrotask(() => console.log("job")); console.log("exit"); });
setImmediate(() => process.exit());
