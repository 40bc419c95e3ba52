/*---
format: 1
description: A handler that is called by mistake runs at once, and its timer does nothing.
spec: https://html.spec.whatwg.org/#timer-initialisation-steps
host: browser
goal: script
allowed:
  - [handler, end, timer]
forbidden:
  - order: [end, handler, timer]
    because: An argument is evaluated before the call.
---*/
setTimeout(console.log("handler"));
setTimeout(() => console.log("timer"));
console.log("end");
