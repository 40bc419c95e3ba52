/*---
format: 1
description: An exit listener that unsets process.exitCode does not undo the code that it was
  told.
spec: https://nodejs.org/api/process.html#event-exit
host: node
goal: commonjs
allowed:
  - order: [exit 2]
    exit_code: 2
---*/
process.on("exit", (code) => {
  console.log("exit", code);
  process.exitCode = undefined;
});
process.exitCode = 2;
