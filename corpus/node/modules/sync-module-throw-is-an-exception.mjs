/*---
format: 1
description: A throw from a module with no top-level await is an uncaught exception, before any
  job has run.
spec: https://github.com/nodejs/node/pull/62530
host: node
since: '26.14'
goal: module
allowed:
  - [uncaughtException, tick, job]
---*/
process.on("uncaughtException", (error, origin) => console.log(origin));
Promise.resolve().then(() => console.log("job"));
process.nextTick(() => console.log("tick"));
throw new Error("x");
