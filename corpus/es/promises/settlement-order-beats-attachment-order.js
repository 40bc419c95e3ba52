/*---
description: Handlers of different promises run in the order in which the promises settle.
spec: https://tc39.es/ecma262/#sec-fulfillpromise
host: es
goal: script
allowed:
  - [b, a]
forbidden:
  - order: [a, b]
    because: Attaching to a pending promise queues nothing.
---*/
let openA, openB;
new Promise((resolve) => { openA = resolve; }).then(() => console.log("a"));
new Promise((resolve) => { openB = resolve; }).then(() => console.log("b"));
openB();
openA();
