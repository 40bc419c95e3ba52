/*---
description: A numeric string is the same delay as its number.
spec: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
host: node
goal: commonjs
allowed:
  - [number, string]
forbidden:
  - order: [string, number]
    because: A string does not count as an invalid delay.
---*/
setTimeout(() => console.log("number"), 5);
setTimeout(() => console.log("string"), "5");
