/*---
description: >-
  In total += await x, the old total is read before the suspension, so an update can be lost.
spec: https://tc39.es/ecma262/#sec-assignment-operators-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [total-2]
forbidden:
  - order: [total-3]
    because: Both calls read 0 before either wrote.
---*/
let total = 0;
async function add(amount) { total += await amount; }
Promise.all([add(1), add(2)]).then(() => console.log("total-" + total));
