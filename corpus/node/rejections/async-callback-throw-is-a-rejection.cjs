/*---
description: >-
  A throw from an async timer callback is a rejection, reported after that callback's ticks.
spec: https://nodejs.org/api/process.html#event-unhandledrejection
host: node
goal: commonjs
allowed:
  - [tick, rejection]
forbidden:
  - order: [exception, tick]
    because: The callback returns normally, with a rejected promise.
---*/
process.on("uncaughtException", () => console.log("exception"));
process.on("unhandledRejection", () => console.log("rejection"));
setTimeout(async () => { process.nextTick(() => console.log("tick")); throw new Error("x"); }, 1);
