/*---
description: A signal that is already aborted gives a rejected promise and sets no timer.
spec: https://github.com/nodejs/node/blob/v26.x/lib/timers/promises.js
host: node
goal: commonjs
allowed:
  - [AbortError, job]
forbidden:
  - order: [job, AbortError]
    because: The promise is rejected before it is returned.
---*/
const controller = new AbortController();
controller.abort();
require("timers/promises")
  .setTimeout(1, null, { signal: controller.signal })
  .catch((error) => console.log(error.name));
queueMicrotask(() => console.log("job"));
