/*---
format: 1
description: A delay is cut to a signed 32-bit integer, and whatever is not positive means zero.
spec: https://html.spec.whatwg.org/#timer-initialisation-steps
host: browser
goal: script
allowed:
  - [fraction, wrapped, negative, text, zero]
forbidden:
  - order: [negative, text, zero, fraction, wrapped]
    because: All five delays are zero, so they keep their order.
---*/
setTimeout(() => console.log("fraction"), 0.9);
setTimeout(() => console.log("wrapped"), 2 ** 31);
setTimeout(() => console.log("negative"), -5);
setTimeout(() => console.log("text"), "soon");
setTimeout(() => console.log("zero"), 0);
