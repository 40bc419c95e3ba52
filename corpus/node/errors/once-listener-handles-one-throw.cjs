/*---
description: With a once listener, the second uncaught exception is fatal.
spec: https://nodejs.org/api/process.html#event-uncaughtexception
host: node
goal: commonjs
allowed:
  - order: [caught, second]
    exit_code: 1
forbidden:
  - order: [caught, second, caught, third]
    because: Listeners are looked up for each error.
---*/
process.once("uncaughtException", () => console.log("caught"));
setImmediate(() => { throw new Error("first"); });
setImmediate(() => { console.log("second"); throw new Error("second"); });
setImmediate(() => console.log("third"));
