/*---
description: A throw in the executor rejects the promise and does not reach the caller.
spec: https://tc39.es/ecma262/#sec-promise-executor
host: es
goal: script
allowed:
  - [main, rejected]
forbidden:
  - order: [threw, main]
    because: The constructor catches it.
---*/
try {
  new Promise(() => { throw new Error("x"); }).catch(() => console.log("rejected"));
} catch (error) { console.log("threw"); }
console.log("main");
