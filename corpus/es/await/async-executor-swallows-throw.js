/*---
description: >-
  A throw in an async executor rejects the executor's own promise, not the one being built.
spec: https://tc39.es/ecma262/#sec-promise-executor
host: es
goal: script
allowed:
  - [executor-rejected]
forbidden:
  - order: [executor-rejected, outer-rejected]
    because: The constructor ignores what the executor returns.
---*/
const executor = async () => { throw new Error("x"); };
new Promise(() => executor().catch(() => console.log("executor-rejected"))).catch(() => console.log("outer-rejected"));
