/*---
description: A timer with no delay joins the 1 ms list.
spec: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
host: node
goal: commonjs
allowed:
  - [one, missing]
forbidden:
  - order: [missing, one]
    because: No delay is shorter than 1 ms.
---*/
setTimeout(() => console.log("one"), 1);
setTimeout(() => console.log("missing"));
