/*---
format: 1
description: Setting process.exitCode to undefined takes an earlier code back.
host: node
goal: commonjs
allowed:
  - []
forbidden:
  - order: []
    exit_code: 2
    because: This is the deviation of bun 1.5.0.
---*/
process.exitCode = 2;
process.exitCode = undefined;
