/*---
format: 1
description: An exit code may be given in digits.
host: node
goal: commonjs
allowed:
  - order: ['4']
    exit_code: 4
---*/
process.on('exit', (c) => console.log(c));
process.exit('4');
