/*---
description: >-
  A rejection that the listener for an earlier one catches is still reported, with no
  rejectionHandled.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - [unhandled-a, unhandled-b, catch-b, imm]
forbidden:
  - order: [unhandled-a, catch-b, imm]
    because: Up to Node 18 the caught promise was skipped.
---*/
process.on('unhandledRejection', (id) => {
  console.log('unhandled-' + id);
  if (id === 'a') b.catch(() => console.log('catch-b'));
});
process.on('rejectionHandled', () => console.log('handled'));
Promise.reject('a');
const b = Promise.reject('b');
setImmediate(() => console.log('imm'));
