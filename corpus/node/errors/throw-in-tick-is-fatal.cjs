/*---
description: A throw from a tick drops the other ticks and all microtasks.
spec: https://nodejs.org/api/process.html#event-uncaughtexception
host: node
goal: commonjs
allowed:
  - order: [a]
    exit_code: 1
forbidden:
  - order: [a, b, job]
    exit_code: 1
    because: The process ends at the throw.
---*/
queueMicrotask(() => console.log("job"));
process.nextTick(() => { console.log("a"); throw new Error("x"); });
process.nextTick(() => console.log("b"));
