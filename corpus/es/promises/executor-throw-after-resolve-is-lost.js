/*---
description: A throw that follows resolve in the executor changes nothing.
spec: https://tc39.es/ecma262/#sec-promise-executor
host: es
goal: script
allowed:
  - [fulfilled]
forbidden:
  - order: [rejected]
    because: The promise is already resolved.
---*/
new Promise((resolve) => { resolve(); throw new Error("x"); }).then(() => console.log("fulfilled"), () => console.log("rejected"));
