/*---
description: >-
  A promise that rejects while an earlier one is awaited is unhandled, despite the try block.
spec: https://nodejs.org/api/process.html#event-unhandledrejection
host: node
goal: commonjs
allowed:
  - order: [waiting]
    exit_code: 1
forbidden:
  - order: [waiting, caught]
    because: No handler is attached until the second await is reached.
---*/
(async () => {
  const slow = new Promise((resolve) => setImmediate(resolve));
  const failing = Promise.reject(new Error("x"));
  try { console.log("waiting"); await slow; await failing; } catch (error) { console.log("caught"); }
})();
