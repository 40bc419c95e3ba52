/*---
description: >-
  A delay is a minimum: a timer that falls due cannot interrupt the script.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [finished-true]
forbidden:
  - order: [finished-false]
    because: Code runs to completion.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
let finished = false;
setTimeout(() => console.log("finished-" + finished), 1);
spin(5);
finished = true;
