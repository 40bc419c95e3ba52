/*---
description: The resolve function of withResolvers queues handlers at the moment it is called.
spec: https://tc39.es/ecma262/#sec-promise.withResolvers
host: es
goal: script
allowed:
  - [before, then, after]
forbidden:
  - order: [then, before, after]
    because: The handler is queued by resolve.
---*/
const { promise, resolve } = Promise.withResolvers();
promise.then(() => console.log("then"));
queueMicrotask(() => console.log("before"));
resolve();
queueMicrotask(() => console.log("after"));
