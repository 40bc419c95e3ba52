/*---
description: If the last immediate throws, those set during the phase run in the same phase.
spec: https://github.com/nodejs/node/blob/v26.x/src/env.cc
host: node
goal: commonjs
allowed:
  - [caught, nested, timeout]
forbidden:
  - order: [caught, timeout, nested]
    because: The retry finds nothing outstanding and takes the new queue.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
process.on("uncaughtException", () => console.log("caught"));
setImmediate(() => {
  setTimeout(() => console.log("timeout"), 1);
  setImmediate(() => console.log("nested"));
  spin(3);
  throw new Error("x");
});
