/*---
description: An unreferenced timer fires if something else keeps the loop alive long enough.
spec: https://nodejs.org/api/timers.html#timeoutunref
host: node
goal: commonjs
allowed:
  - [unref, ref]
forbidden:
  - order: [ref]
    because: unref does not cancel.
---*/
setTimeout(() => console.log("unref"), 1).unref();
setTimeout(() => console.log("ref"), 5);
