/*---
description: >-
  With no listener of its own, a rejection goes to uncaughtException, marked with its origin.
spec: https://nodejs.org/api/cli.html#--unhandled-rejectionsmode
host: node
goal: commonjs
allowed:
  - [reason, unhandledRejection, imm]
forbidden:
  - order: []
    exit_code: 1
    because: The uncaughtException listener handles it.
---*/
process.on("uncaughtException", (error, origin) => { console.log(error.message); console.log(origin); });
Promise.reject(new Error("reason"));
setImmediate(() => console.log("imm"));
