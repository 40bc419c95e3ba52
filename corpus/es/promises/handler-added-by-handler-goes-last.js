/*---
description: A handler attached to a promise from one of its own handlers runs after the others.
spec: https://tc39.es/ecma262/#sec-performpromisethen
host: es
goal: script
allowed:
  - [a, b, added]
forbidden:
  - order: [a, added, b]
    because: The second handler was already in the queue.
---*/
const promise = Promise.resolve();
promise.then(() => { console.log("a"); promise.then(() => console.log("added")); });
promise.then(() => console.log("b"));
