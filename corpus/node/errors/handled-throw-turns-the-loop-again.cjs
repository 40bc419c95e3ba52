/*---
description: A handled throw queues an empty immediate, which lets unreferenced work run.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/execution.js
host: node
goal: commonjs
allowed:
  - [caught, unref-imm]
forbidden:
  - order: [caught]
    because: The hidden immediate is referenced.
---*/
process.on("uncaughtException", () => console.log("caught"));
setImmediate(() => console.log("unref-imm")).unref();
throw new Error("x");
