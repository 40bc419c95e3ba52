/*---
format: 1
description: In a module, an async function runs through all its awaits before the first tick.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/modules/run_main.js
host: node
until: '26.13'
goal: module
allowed:
  - [await-1, await-2, tick]
forbidden:
  - order: [tick, await-1, await-2]
    because: That is the order of CommonJS; a module body is already inside the microtask queue.
---*/
process.nextTick(() => console.log("tick"));
(async () => {
  await null;
  console.log("await-1");
  await null;
  console.log("await-2");
})();
