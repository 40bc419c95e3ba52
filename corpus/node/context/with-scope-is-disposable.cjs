/*---
format: 1
description: withScope gives something that using can dispose of.
host: node
since: '26'
goal: commonjs
allowed:
  - []
forbidden:
  - order: []
    exit_code: 1
    because: This is the deviation of deno 2.9.6.
---*/
const storage = new (require("async_hooks").AsyncLocalStorage)();
using k1 = storage.withScope("a");
