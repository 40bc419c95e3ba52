/*---
description: An unreferenced port does not start the loop, even with a message waiting.
spec: https://nodejs.org/api/worker_threads.html#portunref
host: node
goal: commonjs
allowed:
  - [main]
forbidden:
  - order: [main, message]
    because: Nothing keeps the loop alive for a poll phase.
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log("message");
port2.unref();
port1.postMessage(null);
console.log("main");
