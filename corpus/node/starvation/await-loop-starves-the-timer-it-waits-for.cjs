/*---
description: Polling a flag with await never lets the timer that sets it run.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - order: [waiting]
    endless: true
forbidden:
  - order: [waiting, ready]
    because: await yields to other microtasks, not to the loop.
---*/
let ready = false;
setTimeout(() => { ready = true; }, 0);
(async () => {
  console.log("waiting");
  while (!ready) await null;
  console.log("ready");
})();
