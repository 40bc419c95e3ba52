/*---
description: With ref set to false, the process ends while the promise is pending.
spec: https://nodejs.org/api/timers.html#timerspromisessettimeoutdelay-value-options
host: node
goal: commonjs
allowed:
  - [exit]
forbidden:
  - order: [fulfilled, exit]
    because: A handler on the promise keeps nothing alive.
---*/
process.on("exit", () => console.log("exit"));
require("timers/promises").setTimeout(1, null, { ref: false }).then(() => console.log("fulfilled"));
