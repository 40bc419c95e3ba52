/*---
format: 1
description: Ticks and jobs run after each callback of the thread pool, even when several arrive
  together.
host: node
since: 18
goal: commonjs
allowed:
  - [tick 1, job 1, tick 2, job 2, tick 3, job 3]
---*/
const { stat } = require('node:fs');
let turn = 0;
function done() {
  const n = ++turn;
  queueMicrotask(() => console.log('job', n));
  process.nextTick(() => console.log('tick', n));
}
for (let i = 0; i < 3; i++) stat(__dirname, done);
