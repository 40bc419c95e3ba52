/*---
description: In the warn mode a rejection warns, through ticks, and the process ends with code 0.
spec: https://nodejs.org/api/cli.html#--unhandled-rejectionsmode
host: node
goal: commonjs
flags: [--unhandled-rejections=warn]
allowed:
  - [UnhandledPromiseRejectionWarning, imm]
forbidden:
  - order: []
    exit_code: 1
    because: Only the default and strict modes raise it.
---*/
process.once("warning", (warning) => console.log(warning.name));
Promise.reject(new Error("x"));
setImmediate(() => console.log("imm"));
