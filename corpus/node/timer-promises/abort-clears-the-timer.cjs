/*---
description: Aborting clears a promise timer, and rejects within the same drain.
spec: https://nodejs.org/api/timers.html#cancelling-timers
host: node
goal: commonjs
allowed:
  - [main, AbortError, imm]
forbidden:
  - order: [main, imm, AbortError]
    because: The rejection does not wait for the delay.
---*/
const controller = new AbortController();
require("timers/promises")
  .setTimeout(1000, null, { signal: controller.signal })
  .then(() => console.log("fulfilled"), (error) => console.log(error.name));
setImmediate(() => console.log("imm"));
controller.abort();
console.log("main");
