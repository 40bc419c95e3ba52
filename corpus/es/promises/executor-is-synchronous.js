/*---
description: The executor runs inside the Promise constructor.
spec: https://tc39.es/ecma262/#sec-promise-executor
host: es
goal: script
allowed:
  - [before, executor, after]
forbidden:
  - order: [before, after, executor]
    because: Only reactions are deferred.
---*/
console.log("before");
new Promise(() => console.log("executor"));
console.log("after");
