/*---
format: 1
description: An exception in one frame callback is reported, and the next still runs.
spec: https://html.spec.whatwg.org/#run-the-animation-frame-callbacks
host: browser
goal: script
allowed:
  - [error, b]
forbidden:
  - order: [error]
    because: The frame goes on.
---*/
onerror = () => console.log("error");
requestAnimationFrame(() => {
  throw new Error("a");
});
requestAnimationFrame(() => console.log("b"));
