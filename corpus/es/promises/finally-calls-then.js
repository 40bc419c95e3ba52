/*---
description: catch and finally go through the promise's then property, synchronously.
spec: https://tc39.es/ecma262/#sec-promise.prototype.finally
host: es
goal: script
allowed:
  - [own-then, own-then, main]
forbidden:
  - order: [main, finally]
    because: Both are defined as calls of then.
---*/
const promise = Promise.resolve();
promise.then = () => console.log("own-then");
promise.catch(() => console.log("caught"));
promise.finally(() => console.log("finally"));
console.log("main");
