/*---
description: scheduler.wait(0) is a 1 ms timer.
spec: https://nodejs.org/api/timers.html#timerspromisesschedulerwaitdelay-options
host: node
goal: commonjs
allowed:
  - [timeout, waited]
forbidden:
  - order: [waited, timeout]
    because: It joins the tail of the 1 ms list.
---*/
const { scheduler } = require("timers/promises");
setTimeout(() => console.log("timeout"), 1);
scheduler.wait(0).then(() => console.log("waited"));
