/*---
description: >-
  The closed port reports in that turn's close phase; its peer reads its message first, and reports
  a turn later.
spec: https://nodejs.org/api/worker_threads.html#event-close
host: node
goal: commonjs
allowed:
  - [close-1, message, next-turn, close-2]
forbidden:
  - order: [close-1, close-2, next-turn]
    because: Closing does not discard what was posted.
---*/
const { port1, port2 } = new MessageChannel();
port1.addEventListener("close", () => console.log("close-1"));
port2.addEventListener("close", () => console.log("close-2"));
port2.onmessage = () => console.log("message");
setImmediate(() => {
  port1.postMessage(null);
  port1.close();
  setImmediate(() => console.log("next-turn"));
});
