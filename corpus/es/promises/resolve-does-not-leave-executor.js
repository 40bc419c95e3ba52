/*---
description: The executor goes on after it calls resolve.
spec: https://tc39.es/ecma262/#sec-promise-resolve-functions
host: es
goal: script
allowed:
  - [rest, main, then]
forbidden:
  - order: [main, then]
    because: resolve is a function call, not a return.
---*/
new Promise((resolve) => { resolve(); console.log("rest"); }).then(() => console.log("then"));
console.log("main");
