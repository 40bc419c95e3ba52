/*---
description: Work cut into immediates lets an overdue timer run between two chunks.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [chunk-1, timeout, chunk-2, chunk-3]
forbidden:
  - order: [chunk-1, chunk-2, chunk-3, timeout]
    because: Each chunk takes a turn of the loop, and each turn checks the timers.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
function chunk(n) {
  console.log("chunk-" + n);
  if (n === 1) { setTimeout(() => console.log("timeout"), 1); spin(3); }
  if (n < 3) setImmediate(chunk, n + 1);
}
setImmediate(chunk, 1);
