/*---
format: 1
description: A rejection that an exit listener leaves unhandled makes the exit code 1.
host: node
since: 18
goal: commonjs
allowed:
  - order: []
    exit_code: 1
forbidden:
  - order: []
    because: This is the deviation of bun 1.5.0.
---*/
process.once("exit", () => Promise.reject("a"));
