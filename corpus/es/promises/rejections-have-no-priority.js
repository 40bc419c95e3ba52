/*---
description: Rejection and fulfilment handlers share one queue.
spec: https://tc39.es/ecma262/#sec-rejectpromise
host: es
goal: script
allowed:
  - [fulfilled-1, rejected, fulfilled-2]
forbidden:
  - order: [fulfilled-1, fulfilled-2, rejected]
    because: Both are ordinary reaction jobs.
---*/
Promise.resolve().then(() => console.log("fulfilled-1"));
Promise.reject().catch(() => console.log("rejected"));
Promise.resolve().then(() => console.log("fulfilled-2"));
