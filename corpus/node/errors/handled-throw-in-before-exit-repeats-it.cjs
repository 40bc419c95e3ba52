/*---
description: A handled throw from a beforeExit listener revives the loop.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/execution.js
host: node
goal: commonjs
allowed:
  - [before-exit-1, caught, before-exit-2]
forbidden:
  - order: [before-exit-1, caught]
    because: The hidden immediate restarts the loop, which then dies again.
---*/
let calls = 0;
process.on("uncaughtException", () => console.log("caught"));
process.on("beforeExit", () => {
  console.log("before-exit-" + ++calls);
  if (calls === 1) throw new Error("x");
});
