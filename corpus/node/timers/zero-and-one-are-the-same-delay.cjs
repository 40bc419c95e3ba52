/*---
description: A delay of 0 becomes 1, so the two share a list and keep their order.
spec: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
host: node
goal: commonjs
allowed:
  - [one, zero]
forbidden:
  - order: [zero, one]
    because: That is the order in browsers.
---*/
setTimeout(() => console.log("one"), 1);
setTimeout(() => console.log("zero"), 0);
