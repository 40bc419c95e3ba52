/*---
description: An interval whose callback throws is still re-armed when a handler takes the error.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [run-1, caught, run-2, caught, run-3, caught, exit-0]
forbidden:
  - order: [run-1, caught, exit-0]
    because: The interval is re-armed in a finally block.
---*/
let runs = 0;
process.on('uncaughtException', () => console.log('caught'));
const iv = setInterval(() => {
  console.log('run-' + ++runs);
  if (runs === 3) clearInterval(iv);
  throw new Error('x');
}, 2);
process.on('exit', (code) => console.log('exit-' + code));
