/*---
format: 1
description: A microtask between two due timers is in time to clear the second.
spec: https://html.spec.whatwg.org/#timer-initialisation-steps
host: browser
goal: script
allowed:
  - [a, c]
forbidden:
  - order: [a, b, c]
    because: A cleared timer's task does nothing.
---*/
setTimeout(() => {
  console.log("a");
  queueMicrotask(() => clearTimeout(b));
});
const b = setTimeout(() => console.log("b"));
setTimeout(() => console.log("c"));
