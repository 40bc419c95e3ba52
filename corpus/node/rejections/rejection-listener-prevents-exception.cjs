/*---
description: An unhandledRejection listener keeps the rejection from being raised.
spec: https://nodejs.org/api/process.html#event-unhandledrejection
host: node
goal: commonjs
allowed:
  - [rejection]
forbidden:
  - order: [rejection, exception]
    because: Only the strict mode does both.
---*/
process.on("uncaughtException", () => console.log("exception"));
process.on("unhandledRejection", () => console.log("rejection"));
Promise.reject(new Error("x"));
