/*---
description: A throw from queueMicrotask is an uncaught exception, and stops the queue.
spec: https://nodejs.org/api/globals.html#queuemicrotaskcallback
host: node
goal: commonjs
allowed:
  - order: [a]
    exit_code: 1
forbidden:
  - order: [a, b]
    exit_code: 1
    because: That is what a throw from a then handler gives.
---*/
queueMicrotask(() => { console.log("a"); throw new Error("x"); });
queueMicrotask(() => console.log("b"));
