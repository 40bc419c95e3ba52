/*---
description: A read started in an I/O callback completes after that turn's immediates.
spec: https://nodejs.org/api/fs.html#fsreadfilepath-options-callback
host: node
goal: commonjs
allowed:
  - [imm, second]
forbidden:
  - order: [second, imm]
    because: A poll phase delivers only what had completed when it looked.
---*/
const fs = require("fs");
fs.readFile(__filename, () => {
  fs.readFile(__filename, () => console.log("second"));
  setImmediate(() => console.log("imm"));
});
