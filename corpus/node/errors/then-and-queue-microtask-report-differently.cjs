/*---
description: >-
  A throw from then goes to unhandledRejection, late; one from queueMicrotask to uncaughtException,
  at once.
spec: https://nodejs.org/api/globals.html#queuemicrotaskcallback
host: node
goal: commonjs
allowed:
  - [exception-queued, rejection-then]
forbidden:
  - order: [rejection-then, exception-queued]
    because: Rejections are reported only at the end of the drain.
---*/
process.on("unhandledRejection", (id) => console.log("rejection-" + id));
process.on("uncaughtException", (id) => console.log("exception-" + id));
Promise.resolve().then(() => { throw "then"; });
queueMicrotask(() => { throw "queued"; });
