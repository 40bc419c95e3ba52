/*---
format: 1
description: emitDestroy returns the resource, which can still run a function.
host: node
since: 18
goal: commonjs
allowed:
  - []
forbidden:
  - order: []
    exit_code: 1
    because: This is the deviation of bun 1.5.0.
---*/
const hooks = require("async_hooks");
const k1 = new hooks.AsyncResource("x");
Promise.resolve().then(() => k1.emitDestroy().runInAsyncScope(() => {}));
