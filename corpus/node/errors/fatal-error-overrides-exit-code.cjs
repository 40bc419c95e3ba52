/*---
description: A fatal error makes the code 1, whatever process.exitCode was.
spec: https://nodejs.org/api/process.html#exit-codes
host: node
goal: commonjs
allowed:
  - order: [exit-1]
    exit_code: 1
forbidden:
  - order: [exit-5]
    exit_code: 5
    because: The code is set before exit is emitted.
---*/
process.exitCode = 5;
process.on("exit", (code) => console.log("exit-" + code));
setImmediate(() => { throw new Error("x"); });
