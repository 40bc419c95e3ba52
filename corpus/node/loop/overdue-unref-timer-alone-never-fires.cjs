/*---
description: >-
  With nothing referenced, neither an overdue unref'd timer nor an unref'd immediate runs.
spec: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
host: node
goal: commonjs
allowed:
  - [main, exit]
forbidden:
  - order: [main, unref-timeout, exit]
    because: A loop that starts dead skips its leading timers pass.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => console.log('unref-timeout'), 1).unref();
setImmediate(() => console.log('unref-imm')).unref();
process.on('exit', () => console.log('exit'));
spin(4);
console.log('main');
