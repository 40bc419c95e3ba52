/*---
description: >-
  One poll can run several tasks of V8's, each with its own drain, so ticks get past two handled
  throws before the first immediate.
spec: https://github.com/nodejs/node/blob/v26.x/src/node_platform.cc
host: node
goal: commonjs
allowed:
  - [imm, tick]
  - [tick, imm]
forbidden:
  - order: [imm]
    because: The remaining tick is delayed, not lost.
---*/
process.on("uncaughtException", () => {});
setImmediate(() => console.log("imm"));
process.nextTick(() => { throw new Error("first"); });
process.nextTick(() => { throw new Error("second"); });
process.nextTick(() => console.log("tick"));
