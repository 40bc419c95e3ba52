/*---
description: A catch on one branch does not handle another branch of the same promise.
spec: https://nodejs.org/api/process.html#event-unhandledrejection
host: node
goal: commonjs
allowed:
  - [caught, finally, unhandled]
forbidden:
  - order: [caught, finally]
    because: finally returns a new promise, which rejects in turn.
---*/
process.on("unhandledRejection", () => console.log("unhandled"));
const promise = Promise.reject();
promise.catch(() => console.log("caught"));
promise.finally(() => console.log("finally"));
