/*---
description: >-
  A throw from the uncaughtException listener ends the process with code 7 and no exit event.
spec: https://nodejs.org/api/process.html#exit-codes
host: node
goal: commonjs
allowed:
  - order: [caught]
    exit_code: 7
forbidden:
  - order: [caught, exit]
    exit_code: 1
    because: Node gives up without running any more JavaScript.
---*/
process.on("exit", () => console.log("exit"));
process.on("uncaughtException", () => { console.log("caught"); throw new Error("again"); });
throw new Error("x");
