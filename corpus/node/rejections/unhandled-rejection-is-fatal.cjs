/*---
description: A rejection that nobody handles ends the process before the loop starts.
spec: https://nodejs.org/api/cli.html#--unhandled-rejectionsmode
host: node
goal: commonjs
allowed:
  - order: [main]
    exit_code: 1
forbidden:
  - order: [main, imm]
    because: Up to Node 14 it was only a warning.
  - order: []
    exit_code: 1
    because: Rejecting is not throwing; the script goes on.
---*/
Promise.reject(new Error("x"));
setImmediate(() => console.log("imm"));
console.log("main");
