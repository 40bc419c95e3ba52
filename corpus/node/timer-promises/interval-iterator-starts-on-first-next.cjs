/*---
description: The interval iterator sets its timer at the first next, not at the call.
spec: https://nodejs.org/api/timers.html#timerspromisessetintervaldelay-value-options
host: node
goal: commonjs
allowed:
  - [timeout, beat]
forbidden:
  - order: [beat, timeout]
    because: It is an async generator, whose body starts late.
---*/
const beats = require("timers/promises").setInterval(2);
setTimeout(() => console.log("timeout"), 2);
beats.next().then(() => { console.log("beat"); return beats.return(); });
