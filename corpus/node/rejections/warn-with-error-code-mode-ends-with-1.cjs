/*---
description: In the warn-with-error-code mode the process carries on, and ends with code 1.
spec: https://nodejs.org/api/cli.html#--unhandled-rejectionsmode
host: node
goal: commonjs
flags: [--unhandled-rejections=warn-with-error-code]
allowed:
  - order: [imm]
    exit_code: 1
forbidden:
  - order: []
    exit_code: 1
    because: This mode sets the exit code and stops nothing.
---*/
Promise.reject(new Error("x"));
setImmediate(() => console.log("imm"));
