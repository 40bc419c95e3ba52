/*---
description: A chain started in a handler, and not returned, takes turns with the outer chain.
spec: https://tc39.es/ecma262/#sec-performpromisethen
host: es
goal: script
allowed:
  - [inner-1, outer, inner-2]
forbidden:
  - order: [inner-1, inner-2, outer]
    because: The outer link waits only for what the handler returns.
  - order: [outer, inner-1, inner-2]
    because: The inner handler is queued before the outer handler returns.
---*/
Promise.resolve()
  .then(() => { Promise.resolve().then(() => console.log("inner-1")).then(() => console.log("inner-2")); })
  .then(() => console.log("outer"));
