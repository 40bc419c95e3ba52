/*---
format: 1
description: unhandledrejection comes in a task, after all microtasks and unordered against a
  timer.
spec: https://html.spec.whatwg.org/#notify-about-rejected-promises
host: browser
goal: script
allowed:
  - [microtask, timeout, unhandled]
  - [microtask, unhandled, timeout]
forbidden:
  - order: [unhandled, microtask, timeout]
    because: The event waits for a task.
---*/
onunhandledrejection = () => console.log("unhandled");
Promise.reject(new Error("lost"));
setTimeout(() => console.log("timeout"));
queueMicrotask(() => console.log("microtask"));
