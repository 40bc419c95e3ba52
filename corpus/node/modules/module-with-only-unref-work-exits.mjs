/*---
description: A module that leaves only unreferenced work runs none of it.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/modules/run_main.js
host: node
goal: module
allowed:
  - [main]
forbidden:
  - order: [main, imm, timeout]
    because: Node 20 prints this, as its loop is already turning when the body runs.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setImmediate(() => console.log("imm")).unref();
setTimeout(() => console.log("timeout"), 1).unref();
spin(3);
console.log("main");
