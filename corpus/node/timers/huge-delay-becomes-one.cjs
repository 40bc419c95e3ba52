/*---
description: A delay above 2147483647 becomes 1.
spec: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
host: node
goal: commonjs
allowed:
  - [huge, two]
forbidden:
  - order: [two, huge]
    because: It is not clamped to the largest delay.
---*/
setTimeout(() => console.log("huge"), 2 ** 31);
setTimeout(() => console.log("two"), 2);
