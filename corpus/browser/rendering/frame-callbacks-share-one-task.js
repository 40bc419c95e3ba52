/*---
format: 1
description: A frame runs all its callbacks in order, with microtasks but no task between them.
spec: https://html.spec.whatwg.org/#run-the-animation-frame-callbacks
host: browser
goal: script
allowed:
  - [a, microtask, b, timeout]
forbidden:
  - order: [a, b, microtask, timeout]
    because: The stack is empty after each callback.
  - order: [a, microtask, timeout, b]
    because: Both callbacks are in one task.
---*/
requestAnimationFrame(() => {
  console.log("a");
  setTimeout(() => console.log("timeout"));
  queueMicrotask(() => console.log("microtask"));
});
requestAnimationFrame(() => console.log("b"));
