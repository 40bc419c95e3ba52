/*---
format: 1
description: An alert holds up the script, so nothing queued runs before it is dismissed.
spec: https://html.spec.whatwg.org/#dom-alert
host: browser
goal: script
allowed:
  - [alert, after, microtask]
forbidden:
  - order: [alert, microtask, after]
    because: The script is still on the stack.
---*/
queueMicrotask(() => console.log("microtask"));
alert("alert");
console.log("after");
