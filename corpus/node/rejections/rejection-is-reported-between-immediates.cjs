/*---
description: >-
  A rejection is reported in the drain after its callback, before the next of the same phase.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - [a, unhandled, b]
forbidden:
  - order: [a, b, unhandled]
    because: The report does not wait for the end of the turn.
---*/
process.on("unhandledRejection", () => console.log("unhandled"));
setImmediate(() => { console.log("a"); Promise.reject(); });
setImmediate(() => console.log("b"));
