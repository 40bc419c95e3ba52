/*---
description: An immediate set in the drain after beforeExit also restarts the loop.
spec: https://github.com/nodejs/node/blob/v26.x/src/api/embed_helpers.cc
host: node
goal: commonjs
allowed:
  - [imm, exit]
forbidden:
  - order: [exit]
    because: Liveness is tested after the drain.
---*/
process.once("beforeExit", async () => {
  await null;
  setImmediate(() => console.log("imm"));
});
process.on("exit", () => console.log("exit"));
