/*---
format: 1
description: 'Found by fuzzing node 26.10.0 (order: throw, tick, immediate, uncaught-exception).'
host: node
goal: commonjs
allowed:
  - [c, b]
  - [b, c]
---*/
process.nextTick(() => { throw "a"; });
process.once("uncaughtException", () => {});
process.nextTick(() => console.log("b"));
setImmediate(() => console.log("c"));
