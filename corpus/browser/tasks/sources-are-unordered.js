/*---
format: 1
description: Nothing orders a zero timer against a message, but each source keeps its own order.
spec: https://html.spec.whatwg.org/#task-source
host: browser
goal: script
allowed:
  - [t1, t2, message]
  - [t1, message, t2]
  - [message, t1, t2]
forbidden:
  - order: [t2, t1, message]
    because: Tasks of one source run in order.
---*/
setTimeout(() => console.log("t1"));
setTimeout(() => console.log("t2"));
onmessage = () => console.log("message");
postMessage("", "*");
