/*---
description: A drain follows an I/O callback, before the check phase.
spec: https://github.com/nodejs/node/blob/v26.x/src/api/callback.cc
host: node
goal: commonjs
allowed:
  - [tick, job, imm]
forbidden:
  - order: [imm, tick, job]
    because: Every callback from the loop ends with a drain.
---*/
require("fs").readFile(__filename, () => {
  setImmediate(() => console.log("imm"));
  queueMicrotask(() => console.log("job"));
  process.nextTick(() => console.log("tick"));
});
