/*---
format: 1
description: The microtask checkpoint after the script empties the queue before any timer runs.
spec: https://html.spec.whatwg.org/#perform-a-microtask-checkpoint
host: browser
goal: script
allowed:
  - [script, promise, microtask, timeout]
forbidden:
  - order: [script, timeout, promise, microtask]
    because: Microtasks run as soon as the script ends.
---*/
setTimeout(() => console.log("timeout"), 0);
Promise.resolve().then(() => console.log("promise"));
queueMicrotask(() => console.log("microtask"));
console.log("script");
