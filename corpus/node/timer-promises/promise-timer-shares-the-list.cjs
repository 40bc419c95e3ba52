/*---
description: A promise timer takes its place among callback timers of its duration.
spec: https://nodejs.org/api/timers.html#timerspromisessettimeoutdelay-value-options
host: node
goal: commonjs
allowed:
  - [before, promise, after]
forbidden:
  - order: [before, after, promise]
    because: Its handler runs in the drain between two timers.
---*/
const timers = require("timers/promises");
setTimeout(() => console.log("before"), 2);
timers.setTimeout(2, "promise").then((value) => console.log(value));
setTimeout(() => console.log("after"), 2);
