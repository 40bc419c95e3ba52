/*---
description: Ticks and promise jobs run between two timers that are due together.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [timer-a, tick-a, job-a, timer-b, tick-b, job-b]
forbidden:
  - order: [timer-a, timer-b, tick-a, tick-b, job-a, job-b]
    because: Node 10 drained only after a whole list.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
for (const id of ['a', 'b']) {
  setTimeout(() => {
    console.log('timer-' + id);
    Promise.resolve().then(() => console.log('job-' + id));
    process.nextTick(() => console.log('tick-' + id));
  }, 1);
}
spin(4);
