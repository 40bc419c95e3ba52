/*---
format: 1
description: Idle callbacks run in order, each with a checkpoint after it, and a new one goes
  last.
spec: https://w3c.github.io/requestidlecallback/#invoke-idle-callbacks-algorithm
host: browser
goal: script
allowed:
  - [a, microtask, b, nested]
forbidden:
  - order: [a, microtask, nested, b]
    because: A new callback waits for the next idle period.
---*/
requestIdleCallback(() => {
  console.log("a");
  queueMicrotask(() => console.log("microtask"));
  requestIdleCallback(() => console.log("nested"));
});
requestIdleCallback(() => console.log("b"));
