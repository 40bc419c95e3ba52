/*---
description: A file read never completes before the script's ticks and microtasks.
spec: https://nodejs.org/api/fs.html#fsreadfilepath-options-callback
host: node
goal: commonjs
allowed:
  - [main, tick, job, read]
forbidden:
  - order: [main, read, tick, job]
    because: A completion needs a poll phase.
---*/
require("fs").readFile(__filename, () => console.log("read"));
queueMicrotask(() => console.log("job"));
process.nextTick(() => console.log("tick"));
console.log("main");
