/*---
description: A message arrives after the ticks and microtasks of the code that posted it.
spec: https://nodejs.org/api/worker_threads.html#portpostmessagevalue-transferlist
host: node
goal: commonjs
allowed:
  - [main, tick, job, message]
forbidden:
  - order: [message, main, tick, job]
    because: postMessage does not call the listener.
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => { console.log("message"); port2.close(); };
port1.postMessage(null);
queueMicrotask(() => console.log("job"));
process.nextTick(() => console.log("tick"));
console.log("main");
