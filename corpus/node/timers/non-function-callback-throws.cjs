/*---
description: Calling the callback in place of passing it runs it now, and setTimeout throws.
spec: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
host: node
goal: commonjs
allowed:
  - [called, TypeError, main]
forbidden:
  - order: [main, called]
    because: The argument is evaluated first, and its result is no function.
---*/
try { setTimeout(console.log("called"), 1); } catch (error) { console.log(error.name); }
console.log("main");
