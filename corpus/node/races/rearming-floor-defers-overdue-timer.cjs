/*---
description: >-
  After a batch the loop's timer is armed for at least 1 ms, so an overdue timer can miss a turn.
spec: https://github.com/nodejs/node/blob/v26.x/src/env.cc
host: node
goal: commonjs
allowed:
  - [imm-1, imm-2, overdue, last]
  - [imm-1, overdue, imm-2, last]
  - [imm-1, overdue, last, imm-2]
forbidden:
  - order: [overdue, imm-1, imm-2, last]
    because: A timer never runs in the batch that created it.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => {
  setTimeout(() => console.log("overdue"), 2);
  setImmediate(() => { console.log("imm-1"); setImmediate(() => console.log("imm-2")); });
  spin(5);
  setTimeout(() => console.log("last"), 20);
}, 1);
