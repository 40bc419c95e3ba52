/*---
description: beforeExit waits for a read that is in flight.
spec: https://nodejs.org/api/process.html#event-beforeexit
host: node
goal: commonjs
allowed:
  - [read, before-exit]
forbidden:
  - order: [before-exit, read, before-exit]
    because: A pending request counts as work.
---*/
process.on("beforeExit", () => console.log("before-exit"));
require("fs").readFile(__filename, () => console.log("read"));
