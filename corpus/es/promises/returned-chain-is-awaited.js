/*---
description: The next link waits for a chain that the handler returns.
spec: https://tc39.es/ecma262/#sec-promise-resolve-functions
host: es
goal: script
allowed:
  - [inner-1, inner-2, inner-3, outer]
forbidden:
  - order: [inner-1, outer, inner-2, inner-3]
    because: The outer promise follows the returned one.
---*/
Promise.resolve()
  .then(() => Promise.resolve().then(() => console.log("inner-1")).then(() => console.log("inner-2")).then(() => console.log("inner-3")))
  .then(() => console.log("outer"));
