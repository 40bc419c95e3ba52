/*---
description: Work cut into microtasks finishes before an overdue timer gets a turn.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [chunk-1, chunk-2, chunk-3, timeout]
forbidden:
  - order: [chunk-1, timeout, chunk-2, chunk-3]
    because: Asynchronous is not the same as non-blocking.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => console.log("timeout"), 1);
function chunk(n) {
  console.log("chunk-" + n);
  spin(3);
  if (n < 3) queueMicrotask(() => chunk(n + 1));
}
chunk(1);
