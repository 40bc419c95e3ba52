/*---
format: 1
description: Awaiting a settled value gives way to other microtasks, and never to a task.
spec: https://html.spec.whatwg.org/#perform-a-microtask-checkpoint
host: browser
goal: script
allowed:
  - ['0', '1', '2', message]
forbidden:
  - order: ['0', message, '1', '2']
    because: The code after an await is a microtask.
---*/
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log("message");
port2.postMessage(null);
(async () => {
  for (let i = 0; i < 3; i++) {
    console.log(i);
    await null;
  }
})();
