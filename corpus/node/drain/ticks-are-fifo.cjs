/*---
description: A tick queued by a tick goes behind those already waiting.
spec: https://nodejs.org/api/process.html#processnexttickcallback-args
host: node
goal: commonjs
allowed:
  - [a, b, nested]
forbidden:
  - order: [a, nested, b]
    because: Despite its name, nextTick appends to a queue.
---*/
process.nextTick(() => { console.log("a"); process.nextTick(() => console.log("nested")); });
process.nextTick(() => console.log("b"));
