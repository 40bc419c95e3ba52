/*---
description: A file read may complete in the first poll phase, or in any later one.
spec: https://nodejs.org/api/fs.html#fsreadfilepath-options-callback
host: node
goal: commonjs
allowed:
  - [read, imm-a, imm-b]
  - [imm-a, imm-b, read]
forbidden:
  - order: [imm-a, read, imm-b]
    because: A completion cannot enter the check phase.
---*/
require("fs").readFile(__filename, () => console.log("read"));
setImmediate(() => console.log("imm-a"));
setImmediate(() => console.log("imm-b"));
