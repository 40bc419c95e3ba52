/*---
description: A rejection that passes down a chain is reported once, for the last promise.
spec: https://nodejs.org/api/process.html#event-unhandledrejection
host: node
goal: commonjs
allowed:
  - [last]
forbidden:
  - order: [other, other, last]
    because: Any then marks its promise as handled.
---*/
process.on("unhandledRejection", (reason, promise) => console.log(promise === last ? "last" : "other"));
const last = Promise.reject().then().then();
