/*---
description: A file read may complete before or after a timer.
spec: https://nodejs.org/api/fs.html#fsreadfilepath-options-callback
host: node
goal: commonjs
allowed:
  - [read, tick, timeout]
  - [timeout, read, tick]
forbidden:
  - order: [read, timeout, tick]
    because: The read's tick is drained before the loop goes on.
---*/
require("fs").readFile(__filename, () => { console.log("read"); process.nextTick(() => console.log("tick")); });
setTimeout(() => console.log("timeout"), 1);
