/*---
description: A try block around setTimeout is gone when the callback throws.
spec: https://nodejs.org/api/errors.html#error-propagation-and-interception
host: node
goal: commonjs
allowed:
  - order: [timeout]
    exit_code: 1
forbidden:
  - order: [timeout, caught, next]
    because: The callback runs on a new stack.
---*/
try {
  setTimeout(() => { console.log("timeout"); throw new Error("x"); }, 1);
} catch (error) { console.log("caught"); }
setTimeout(() => console.log("next"), 1);
