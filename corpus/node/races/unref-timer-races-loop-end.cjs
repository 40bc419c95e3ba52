/*---
description: An unreferenced timer fires only if it falls due before the last turn ends.
spec: https://nodejs.org/api/timers.html#timeoutunref
host: node
goal: commonjs
allowed:
  - [imm]
  - [imm, unref]
  - [unref, imm]
forbidden:
  - order: [unref]
    because: The referenced immediate always runs.
---*/
setTimeout(() => console.log("unref"), 1).unref();
setImmediate(() => console.log("imm"));
