/*---
description: scheduler.yield waits behind the immediates already set.
spec: https://nodejs.org/api/timers.html#timerspromisesscheduleryield
host: node
goal: commonjs
allowed:
  - [before, yielded, after]
forbidden:
  - order: [yielded, before, after]
    because: Unlike the browser's, it has no priority.
---*/
const { scheduler } = require("timers/promises");
setImmediate(() => console.log("before"));
scheduler.yield().then(() => console.log("yielded"));
setImmediate(() => console.log("after"));
