/*---
description: clearInterval clears a timeout, and clearTimeout an interval.
spec: https://github.com/nodejs/node/blob/v26.x/lib/timers.js
host: node
goal: commonjs
allowed:
  - [last]
forbidden:
  - order: [timeout, last]
    because: Both kinds are one class.
---*/
clearInterval(setTimeout(() => console.log("timeout"), 1));
clearTimeout(setInterval(() => console.log("interval"), 1));
setTimeout(() => console.log("last"), 1);
