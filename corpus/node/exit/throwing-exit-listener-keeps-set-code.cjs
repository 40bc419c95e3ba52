/*---
description: An exit listener that throws leaves a code that was set alone.
spec: https://nodejs.org/api/process.html#exit-codes
host: node
goal: commonjs
allowed:
  - order: [exit]
    exit_code: 5
forbidden:
  - order: [exit]
    exit_code: 1
    because: The code becomes 1 only if none was set.
---*/
process.exitCode = 5;
process.on("exit", () => { console.log("exit"); throw new Error("x"); });
