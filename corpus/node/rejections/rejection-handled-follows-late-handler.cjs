/*---
format: 1
description: A handler that an unhandledRejection listener adds runs before rejectionHandled is
  emitted.
host: node
since: 18
goal: commonjs
allowed:
  - [c, a]
forbidden:
  - order: [a, c]
    because: This is the deviation of bun 1.5.0.
---*/
process.once("rejectionHandled", () => console.log("a"));
Promise.reject("b");
process.once("unhandledRejection", (reason, promise) => promise.catch(() => console.log("c")));
