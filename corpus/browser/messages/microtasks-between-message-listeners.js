/*---
format: 1
description: The browser fires a message event from an empty stack, so microtasks run between
  its listeners.
spec: https://html.spec.whatwg.org/#clean-up-after-running-script
host: browser
goal: script
allowed:
  - [first, microtask, second]
forbidden:
  - order: [first, second, microtask]
    because: The stack is empty when the first listener returns.
---*/
addEventListener("message", () => {
  console.log("first");
  queueMicrotask(() => console.log("microtask"));
});
addEventListener("message", () => console.log("second"));
postMessage("", "*");
