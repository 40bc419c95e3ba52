/*---
description: A message that nobody listens for does not keep the process alive.
spec: https://nodejs.org/api/worker_threads.html#portref
host: node
goal: commonjs
allowed:
  - [exit]
forbidden:
  - order: []
    endless: true
    because: A port is referenced only while it has a message listener.
---*/
const { port1 } = new MessageChannel();
port1.postMessage(null);
process.on("exit", () => console.log("exit"));
