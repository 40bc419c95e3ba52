/*---
description: >-
  Clearing the next immediate from the uncaughtException handler makes Node's own loop throw
  repeatedly.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - order: [a, caught-RangeError, caught-TypeError, caught-TypeError]
    exit_code: 7
forbidden:
  - order: [a, caught-RangeError, b, c]
    because: A cleared immediate never runs.
---*/
let calls = 0;
process.on('uncaughtException', (err) => {
  console.log('caught-' + err.name);
  clearImmediate(b);
  if (++calls === 3) throw err;
});
setImmediate(() => { console.log('a'); throw new RangeError('x'); });
const b = setImmediate(() => console.log('b'));
setImmediate(() => console.log('c'));
