/*---
description: A top-level for await over an array finishes before the first tick.
spec: https://nodejs.org/api/esm.html#top-level-await
host: node
goal: module
allowed:
  - [a, b, ended, tick]
forbidden:
  - order: [tick, a, b, ended]
    because: Every step is a microtask of the drain that is running the body.
---*/
process.nextTick(() => console.log("tick"));
for await (const item of ["a", "b"]) console.log(item);
console.log("ended");
