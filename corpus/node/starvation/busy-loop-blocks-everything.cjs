/*---
description: A synchronous loop that waits for a callback waits for ever.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - order: [waiting]
    endless: true
forbidden:
  - order: [waiting, ready]
    because: No callback runs while the stack is not empty.
---*/
let ready = false;
process.nextTick(() => { ready = true; });
console.log("waiting");
while (!ready);
console.log("ready");
