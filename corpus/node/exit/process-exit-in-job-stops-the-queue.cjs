/*---
description: process.exit in a microtask drops the microtasks behind it.
spec: https://nodejs.org/api/process.html#processexitcode
host: node
goal: commonjs
allowed:
  - order: [a]
    exit_code: 2
forbidden:
  - order: [a, b]
    exit_code: 2
    because: The checkpoint is not finished first.
---*/
queueMicrotask(() => { console.log("a"); process.exit(2); });
queueMicrotask(() => console.log("b"));
