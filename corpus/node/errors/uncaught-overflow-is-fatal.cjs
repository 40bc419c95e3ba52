/*---
description: An uncaught stack overflow is an ordinary fatal error.
spec: https://nodejs.org/api/process.html#exit-codes
host: node
goal: commonjs
allowed:
  - order: [exit-1]
    exit_code: 1
forbidden:
  - order: [timeout, exit-0]
    because: Nothing queued survives a fatal error.
---*/
process.on("exit", (code) => console.log("exit-" + code));
setTimeout(() => console.log("timeout"), 0);
function dive() { dive(); }
dive();
