/*---
format: 1
description: Every order in which race.cjs may print.
host: node
goal: commonjs
allowed:
  - [immediate, timeout]
  - [timeout, immediate]
---*/
setTimeout(() => console.log("timeout"), 0);
setImmediate(() => console.log("immediate"));
