/*---
description: beforeExit comes when the loop has run dry, and exit after it.
spec: https://nodejs.org/api/process.html#event-beforeexit
host: node
goal: commonjs
allowed:
  - [timeout, imm, before-exit, exit]
forbidden:
  - order: [before-exit, timeout, imm, exit]
    because: It marks the end of the loop, not of the script.
---*/
process.on("exit", () => console.log("exit"));
process.on("beforeExit", () => console.log("before-exit"));
setTimeout(() => { console.log("timeout"); setImmediate(() => console.log("imm")); }, 1);
