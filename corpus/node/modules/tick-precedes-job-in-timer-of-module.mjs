/*---
format: 1
description: In a module too, a timer's ticks run before its jobs.
host: node
since: 12
goal: module
allowed:
  - [b, a]
forbidden:
  - order: [a, b]
    because: This is the deviation of deno 2.9.6.
---*/
setTimeout(() => {
  Promise.resolve().then(() => console.log("a"));
  process.nextTick(() => console.log("b"));
}, 1);
