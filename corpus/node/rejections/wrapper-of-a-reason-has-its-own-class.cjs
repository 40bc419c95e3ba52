/*---
format: 1
description: A reason that is no error reaches uncaughtException in an UnhandledPromiseRejection.
host: node
since: '26'
goal: commonjs
allowed:
  - [a UnhandledPromiseRejection]
forbidden:
  - order: [a Error]
    because: This is the deviation of deno 2.9.6.
---*/
process.once("uncaughtException", (e1) => console.log("a", e1.constructor.name));
Promise.reject("b");
