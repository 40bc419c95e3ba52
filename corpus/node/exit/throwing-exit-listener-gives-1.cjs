/*---
description: An exit listener that throws skips the other listeners and makes the code 1.
spec: https://nodejs.org/api/process.html#exit-codes
host: node
goal: commonjs
allowed:
  - order: [first]
    exit_code: 1
forbidden:
  - order: [first]
    exit_code: 7
    because: Code 7 is for a throwing uncaughtException listener.
---*/
process.on("exit", () => { console.log("first"); throw new Error("x"); });
process.on("exit", () => console.log("second"));
