/*---
description: Two listeners of one message run back to back.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/event_target.js
host: node
goal: commonjs
allowed:
  - [first, second, job]
forbidden:
  - order: [first, job, second]
    because: That is the order in browsers; Node dispatches from JavaScript.
---*/
const { port1, port2 } = new MessageChannel();
port2.addEventListener("message", () => { console.log("first"); queueMicrotask(() => console.log("job")); });
port2.addEventListener("message", () => { console.log("second"); port2.close(); });
port2.start();
port1.postMessage(null);
