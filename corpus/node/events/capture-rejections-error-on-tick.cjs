/*---
description: >-
  captureRejections emits error from a tick queued by a job, for thenables as for promises.
spec: https://nodejs.org/api/events.html#capture-rejections-of-promises
host: node
goal: commonjs
allowed:
  - [error-thenable, job-1, job-2, error-promise, imm]
forbidden:
  - order: [error-thenable, error-promise, job-1, job-2, imm]
    because: The handler only queues a tick, which waits for the other jobs.
---*/
const { EventEmitter } = require('events');
const bus = new EventEmitter({ captureRejections: true });
bus.on('error', (id) => console.log('error-' + id));
bus.on('go', async () => { throw 'promise'; });
bus.on('go', () => ({ then(ok, fail) { fail('thenable'); } }));
setImmediate(() => {
  bus.emit('go');
  Promise.resolve().then(() => console.log('job-1')).then(() => console.log('job-2'));
});
setImmediate(() => console.log('imm'));
