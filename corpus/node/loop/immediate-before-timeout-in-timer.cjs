/*---
description: Set from a timer callback, an immediate always beats a zero timer.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [imm, timeout]
forbidden:
  - order: [timeout, imm]
    because: The check phase comes before the next timers pass, even for an overdue timer.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => {
  setTimeout(() => console.log("timeout"), 0);
  setImmediate(() => console.log("imm"));
  spin(3);
}, 1);
