/*---
description: The script finishes, then its promise jobs run, then a zero timer.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [first, last, job, timeout]
forbidden:
  - order: [first, last, timeout, job]
    because: The drain comes before the loop, whichever was queued first.
  - order: [timeout, first, job, last]
    because: A zero delay does not mean now.
---*/
setTimeout(() => console.log("timeout"), 0);
console.log("first");
Promise.resolve().then(() => console.log("job"));
console.log("last");
