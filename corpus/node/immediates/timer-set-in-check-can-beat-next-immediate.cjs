/*---
description: Awaiting an immediate takes a whole turn, in which an overdue timer fires.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [after-job, timeout, after-turn]
forbidden:
  - order: [after-job, after-turn, timeout]
    because: Timers come between two check phases.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
const turn = () => new Promise(setImmediate);
(async () => {
  await turn();
  setTimeout(() => console.log("timeout"), 1);
  spin(3);
  await null;
  console.log("after-job");
  await turn();
  console.log("after-turn");
})();
