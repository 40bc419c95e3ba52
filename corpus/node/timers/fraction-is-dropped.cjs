/*---
description: A delay of 1.9 is a delay of 1.
spec: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
host: node
goal: commonjs
allowed:
  - [fraction, one]
forbidden:
  - order: [one, fraction]
    because: The delay is truncated, not rounded.
---*/
setTimeout(() => console.log("fraction"), 1.9);
setTimeout(() => console.log("one"), 1);
