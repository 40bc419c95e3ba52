/*---
format: 1
description: A callback requested during a frame waits for the next, behind all of this frame's.
spec: https://html.spec.whatwg.org/#run-the-animation-frame-callbacks
host: browser
goal: script
allowed:
  - [a, b, resize, nested]
forbidden:
  - order: [a, b, nested, resize]
    because: The frame runs only the callbacks that it started with.
---*/
requestAnimationFrame(() => {
  console.log("a");
  requestAnimationFrame(() => console.log("nested"));
});
requestAnimationFrame(() => console.log("b"));
new ResizeObserver(() => console.log("resize")).observe(document.body);
