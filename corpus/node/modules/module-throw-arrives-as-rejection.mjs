/*---
format: 1
description: A module's error reaches uncaughtException with the origin unhandledRejection, before
  any tick.
spec: https://nodejs.org/api/process.html#event-uncaughtexception
host: node
until: '26.13'
goal: module
allowed:
  - [unhandledRejection, tick]
forbidden:
  - order: [tick, rejection-listener]
    because: The loader catches the rejection and raises it itself.
  - order: [uncaughtException, tick]
    because: That is the origin for CommonJS.
---*/
process.on("uncaughtException", (error, origin) => console.log(origin));
process.on("unhandledRejection", () => console.log("rejection-listener"));
process.nextTick(() => console.log("tick"));
throw new Error("x");
