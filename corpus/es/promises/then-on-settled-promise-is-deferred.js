/*---
description: A handler on a settled promise still waits for the running code.
spec: https://tc39.es/ecma262/#sec-performpromisethen
host: es
goal: script
allowed:
  - [main, then]
forbidden:
  - order: [then, main]
    because: A reaction is always a job.
---*/
Promise.resolve().then(() => console.log("then"));
console.log("main");
