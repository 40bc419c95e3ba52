/*---
description: ref restores a timer's hold on the loop, however often unref was called.
spec: https://nodejs.org/api/timers.html#timeoutref
host: node
goal: commonjs
allowed:
  - [has-ref-false, timeout]
forbidden:
  - order: [has-ref-false]
    because: The reference is a flag, not a count.
---*/
const timer = setTimeout(() => console.log("timeout"), 1);
timer.unref().unref();
console.log("has-ref-" + timer.hasRef());
timer.ref();
