/*---
description: A top-level await that can never settle lets the loop drain and sets exit code 13.
spec: https://nodejs.org/api/process.html#exit-codes
host: node
goal: module
allowed:
  - order: [main, imm, before-exit, exit]
    exit_code: 13
forbidden:
  - order: [main, imm]
    endless: true
    because: A pending promise keeps nothing alive.
---*/
process.on('beforeExit', () => console.log('before-exit'));
process.on('exit', () => console.log('exit'));
setImmediate(() => console.log('imm'));
console.log('main');
await new Promise(() => {});
console.log('resumed');
