/*---
description: A 1 ms timeout against an immediate, both set by the main script.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [main, imm, timeout, exit]
  - [main, timeout, imm, exit]
forbidden:
  - order: [main, imm, exit]
    because: The referenced timer keeps the loop alive.
---*/
console.log('main');
process.on('exit', () => console.log('exit'));
setImmediate(() => console.log('imm'));
setTimeout(() => console.log('timeout'), 1);
