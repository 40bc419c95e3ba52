/*---
description: An async function runs synchronously up to its first await.
spec: https://tc39.es/ecma262/#sec-async-functions-abstract-operations-async-function-start
host: es
goal: script
allowed:
  - [start, main, resumed]
forbidden:
  - order: [main, start, resumed]
    because: The call itself is not deferred.
  - order: [start, resumed, main]
    because: await yields to the caller; it does not block.
---*/
async function work() { console.log("start"); await null; console.log("resumed"); }
work();
console.log("main");
