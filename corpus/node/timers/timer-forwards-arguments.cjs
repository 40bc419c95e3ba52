/*---
description: Extra arguments are fixed when the timer is set, while a var is read late.
spec: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
host: node
goal: commonjs
allowed:
  - [0-of-2, 1-of-2]
forbidden:
  - order: [0-of-0, 1-of-1]
    because: The loop has ended before the first timer fires.
---*/
for (var i = 0; i < 2; i++) setTimeout((fixed) => console.log(fixed + "-of-" + i), 1, i);
