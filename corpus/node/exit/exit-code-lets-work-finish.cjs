/*---
description: Setting process.exitCode stops nothing, and both events are passed the code.
spec: https://nodejs.org/api/process.html#processexitcode_1
host: node
goal: commonjs
allowed:
  - order: [imm, before-exit-5, exit-5]
    exit_code: 5
forbidden:
  - order: [exit-5]
    exit_code: 5
    because: The code is used only when the process ends by itself.
---*/
process.on("beforeExit", (code) => console.log("before-exit-" + code));
process.on("exit", (code) => console.log("exit-" + code));
process.exitCode = 5;
setImmediate(() => console.log("imm"));
