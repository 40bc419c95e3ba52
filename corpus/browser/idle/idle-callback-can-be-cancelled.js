/*---
format: 1
description: An idle callback can cancel a later one of the same period.
spec: https://w3c.github.io/requestidlecallback/#the-cancelidlecallback-method
host: browser
goal: script
allowed:
  - [a, c]
forbidden:
  - order: [a, b, c]
    because: A cancelled callback leaves both lists.
---*/
requestIdleCallback(() => {
  console.log("a");
  cancelIdleCallback(b);
});
const b = requestIdleCallback(() => console.log("b"));
requestIdleCallback(() => console.log("c"));
