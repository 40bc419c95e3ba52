/*---
description: >-
  An immediate set during the check phase waits for the next turn, behind that turn's messages.
spec: https://nodejs.org/api/timers.html#setimmediatecallback-args
host: node
goal: commonjs
allowed:
  - [a, b, message, nested]
forbidden:
  - order: [a, b, nested, message]
    because: The phase detaches its queue before it starts.
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => { console.log("message"); port2.close(); };
setImmediate(() => {
  console.log("a");
  setImmediate(() => console.log("nested"));
  port1.postMessage(null);
});
setImmediate(() => console.log("b"));
