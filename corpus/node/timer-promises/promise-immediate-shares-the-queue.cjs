/*---
description: A promise immediate takes its place among callback immediates.
spec: https://nodejs.org/api/timers.html#timerspromisessetimmediatevalue-options
host: node
goal: commonjs
allowed:
  - [before, promise, after]
forbidden:
  - order: [promise, before, after]
    because: The promise is resolved by an ordinary immediate.
---*/
const timers = require("timers/promises");
setImmediate(() => console.log("before"));
timers.setImmediate("promise").then((value) => console.log(value));
setImmediate(() => console.log("after"));
