/*---
description: An exit listener has the last word on the code, even after a fatal error.
spec: https://nodejs.org/api/process.html#event-exit
host: node
goal: commonjs
allowed:
  - order: [exit-1]
    exit_code: 6
forbidden:
  - order: [exit-1]
    exit_code: 1
    because: The code is read again after the listeners.
---*/
process.on("exit", (code) => { console.log("exit-" + code); process.exitCode = 6; });
throw new Error("x");
