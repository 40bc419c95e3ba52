/*---
format: 1
description: process.exit(undefined) clears the exit code.
host: node
goal: commonjs
allowed:
  - ['0']
---*/
process.exitCode = 2;
process.on('exit', (code) => console.log(code));
process.exit(undefined);
