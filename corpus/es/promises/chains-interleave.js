/*---
description: Each link of a chain is a job of its own, so two chains take turns.
spec: https://tc39.es/ecma262/#sec-performpromisethen
host: es
goal: script
allowed:
  - [a1, b1, a2, b2, a3, b3]
forbidden:
  - order: [a1, a2, a3, b1, b2, b3]
    because: A chain is not one microtask.
---*/
Promise.resolve().then(() => console.log("a1")).then(() => console.log("a2")).then(() => console.log("a3"));
Promise.resolve().then(() => console.log("b1")).then(() => console.log("b2")).then(() => console.log("b3"));
