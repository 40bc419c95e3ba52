/*---
description: >-
  A throw from a then handler is a rejection, so the drain finishes before the process ends.
spec: https://nodejs.org/api/process.html#event-unhandledrejection
host: node
goal: commonjs
allowed:
  - order: [a, b, tick]
    exit_code: 1
forbidden:
  - order: [a]
    exit_code: 1
    because: That is what a throw from queueMicrotask gives.
---*/
Promise.resolve().then(() => { console.log("a"); throw new Error("x"); });
queueMicrotask(() => { console.log("b"); process.nextTick(() => console.log("tick")); });
setImmediate(() => console.log("imm"));
