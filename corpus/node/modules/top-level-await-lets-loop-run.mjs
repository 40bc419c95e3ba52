/*---
description: The loop runs while a module awaits a timer.
spec: https://nodejs.org/api/esm.html#top-level-await
host: node
goal: module
allowed:
  - [first, resumed]
forbidden:
  - order: [resumed, first]
    because: A top-level await does not block callbacks.
---*/
setTimeout(() => console.log("first"), 1);
await new Promise((resolve) => setTimeout(resolve, 1));
console.log("resumed");
