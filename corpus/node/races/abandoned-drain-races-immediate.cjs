/*---
description: >-
  Ticks left by an abandoned drain follow the first immediate, unless a task of V8's wakes the poll
  and drains them.
spec: https://github.com/nodejs/node/blob/v26.x/src/node_platform.cc
host: node
goal: commonjs
allowed:
  - [caught, imm, tick]
  - [caught, tick, imm]
forbidden:
  - order: [caught, imm]
    because: The remaining tick is delayed, not lost.
---*/
process.on("uncaughtException", () => console.log("caught"));
setImmediate(() => console.log("imm"));
process.nextTick(() => { throw new Error("x"); });
process.nextTick(() => console.log("tick"));
