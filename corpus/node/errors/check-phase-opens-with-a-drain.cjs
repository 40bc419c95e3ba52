/*---
description: >-
  Ticks left by an abandoned drain run at the start of the check phase, before its immediates.
spec: https://github.com/nodejs/node/blob/v26.x/src/env.cc
host: node
goal: commonjs
allowed:
  - [caught, tick, imm]
forbidden:
  - order: [caught, imm, tick]
    because: The phase drains before it looks at its queue.
---*/
process.on("uncaughtException", () => console.log("caught"));
setImmediate(() => console.log("imm"));
process.nextTick(() => { throw new Error("x"); });
process.nextTick(() => console.log("tick"));
