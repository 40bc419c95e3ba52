/*---
description: Jobs queued by an unhandledRejection listener run even when nothing else is pending.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/task_queues.js
host: node
goal: commonjs
allowed:
  - [unhandled, resumed, imm, exit]
forbidden:
  - order: [unhandled, exit]
    because: The drain starts again after a report.
---*/
process.on('unhandledRejection', async () => {
  console.log('unhandled');
  await 0;
  console.log('resumed');
  setImmediate(() => console.log('imm'));
});
process.on('exit', () => console.log('exit'));
(async () => { throw new Error('x'); })();
