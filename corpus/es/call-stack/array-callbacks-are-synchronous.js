/*---
description: >-
  Passing a callback does not defer it: forEach calls it before it returns.
spec: https://tc39.es/ecma262/#sec-array.prototype.foreach
host: es
goal: script
allowed:
  - [a, b, main, job]
forbidden:
  - order: [main, job, a, b]
    because: Only a host or a promise queues a callback.
---*/
queueMicrotask(() => console.log("job"));
["a", "b"].forEach((item) => console.log(item));
console.log("main");
