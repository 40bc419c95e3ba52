/*---
description: >-
  A catch after the report runs first, and rejectionHandled follows at the end of that drain.
spec: https://nodejs.org/api/process.html#event-rejectionhandled
host: node
goal: commonjs
allowed:
  - [unhandled, caught, handled]
forbidden:
  - order: [unhandled, handled, caught]
    because: The event is not emitted inside catch.
---*/
process.on("unhandledRejection", () => console.log("unhandled"));
process.on("rejectionHandled", () => console.log("handled"));
const promise = Promise.reject();
setImmediate(() => promise.catch(() => console.log("caught")));
