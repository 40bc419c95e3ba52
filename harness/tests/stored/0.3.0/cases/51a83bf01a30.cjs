/*---
format: 1
description: 'Found by fuzzing node 26.10.0 (order: microtask).'
host: node
goal: commonjs
allowed:
  - [a, b]
forbidden:
  - order: [b, a]
    because: This is the deviation of node 26.10.0 with a preloaded file.
---*/
queueMicrotask(() => console.log("a"));
Promise.resolve().then(() => console.log("b"));
