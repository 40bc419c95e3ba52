/*---
description: A beforeExit listener is in time to settle a top-level await.
spec: https://nodejs.org/api/process.html#event-beforeexit
host: node
goal: module
allowed:
  - [resumed]
forbidden:
  - order: []
    exit_code: 13
    because: The module is judged unsettled only after beforeExit.
---*/
await new Promise((resolve) => process.once("beforeExit", resolve));
console.log("resumed");
