/*---
format: 1
description: Messages to one port arrive in order, each as a task with a checkpoint after it.
spec: https://html.spec.whatwg.org/#message-port-post-message-steps
host: browser
goal: script
allowed:
  - ['1', microtask, '2', microtask]
forbidden:
  - order: ['1', '2', microtask, microtask]
    because: Each message is a task of its own.
---*/
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log(data);
  queueMicrotask(() => console.log("microtask"));
};
port2.postMessage(1);
port2.postMessage(2);
