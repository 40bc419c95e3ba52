/*---
format: 1
description: A frame callback can cancel a later one of the same frame.
spec: https://html.spec.whatwg.org/#run-the-animation-frame-callbacks
host: browser
goal: script
allowed:
  - [a, c]
forbidden:
  - order: [a, b, c]
    because: Each callback is looked up just before it runs.
---*/
requestAnimationFrame(() => {
  console.log("a");
  cancelAnimationFrame(b);
});
const b = requestAnimationFrame(() => console.log("b"));
requestAnimationFrame(() => console.log("c"));
