/*---
format: 1
description: addEventListener does not start a port, so its messages wait for start.
spec: https://html.spec.whatwg.org/#dom-messageport-start
host: browser
goal: script
allowed:
  - [starting, message]
forbidden:
  - order: [message, starting]
    because: The port's queue is not yet enabled.
---*/
const { port1, port2 } = new MessageChannel();
port1.addEventListener("message", () => console.log("message"));
port2.postMessage(null);
setTimeout(() => {
  console.log("starting");
  port1.start();
}, 10);
