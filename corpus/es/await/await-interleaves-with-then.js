/*---
description: >-
  An async function and a chain advance one step each, in the order in which they started.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [start, then-1, await-1, then-2, await-2]
forbidden:
  - order: [start, await-1, then-1, await-2, then-2]
    because: A continuation has no priority over a handler queued before it.
---*/
async function steps() { console.log("start"); await null; console.log("await-1"); await null; console.log("await-2"); }
Promise.resolve().then(() => console.log("then-1")).then(() => console.log("then-2"));
steps();
