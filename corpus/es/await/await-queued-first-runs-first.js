/*---
description: A continuation queued before a handler runs before it.
spec: https://tc39.es/ecma262/#await
host: es
goal: script
allowed:
  - [await, then]
forbidden:
  - order: [then, await]
    because: Older engines, which took three jobs for an await, printed this.
---*/
(async () => { await Promise.resolve(); console.log("await"); })();
Promise.resolve().then(() => console.log("then"));
