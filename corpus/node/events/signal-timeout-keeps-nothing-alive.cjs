/*---
format: 1
description: The process does not stay for AbortSignal.timeout.
host: node
since: 18
goal: commonjs
allowed:
  - []
forbidden:
  - order: [a]
    because: This is the deviation of deno 2.9.6.
---*/
const events = require("events");
const ee1 = new events.EventEmitter();
const k1 = events.on(ee1, "x", { signal: AbortSignal.timeout(1) });
Promise.resolve().then(() => k1.next().then(() => {}, () => console.log("a")));
