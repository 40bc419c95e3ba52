/*---
description: process.exit inside an exit listener ends the process before the next listener.
spec: https://nodejs.org/api/process.html#processexitcode
host: node
goal: commonjs
allowed:
  - order: [first]
    exit_code: 4
forbidden:
  - order: [first, second]
    exit_code: 4
    because: The event is not emitted twice, and the call does not return.
---*/
process.on("exit", () => { console.log("first"); process.exit(4); });
process.on("exit", () => console.log("second"));
