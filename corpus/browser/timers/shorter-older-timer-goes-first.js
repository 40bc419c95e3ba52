/*---
format: 1
description: An older timer with a shorter delay always goes first, and zero really is shorter
  than one.
spec: https://html.spec.whatwg.org/#run-steps-after-a-timeout
host: browser
goal: script
allowed:
  - [zero, one]
forbidden:
  - order: [one, zero]
    because: A timer waits for each older one whose delay is no longer.
---*/
setTimeout(() => console.log("zero"), 0);
setTimeout(() => console.log("one"), 1);
