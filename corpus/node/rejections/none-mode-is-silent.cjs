/*---
description: In the none mode a rejection neither warns nor ends the process.
spec: https://nodejs.org/api/cli.html#--unhandled-rejectionsmode
host: node
goal: commonjs
flags: [--unhandled-rejections=none]
allowed:
  - [imm]
forbidden:
  - order: [UnhandledPromiseRejectionWarning, imm]
    because: That is the warn mode.
---*/
process.once("warning", (warning) => console.log(warning.name));
Promise.reject(new Error("x"));
setImmediate(() => console.log("imm"));
