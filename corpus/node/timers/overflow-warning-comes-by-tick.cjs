/*---
description: Each delay that is too large warns, through a tick.
spec: https://nodejs.org/api/process.html#event-warning
host: node
goal: commonjs
allowed:
  - [main, tick-before, TimeoutOverflowWarning, TimeoutOverflowWarning, tick-after]
forbidden:
  - order: [tick-before, TimeoutOverflowWarning, main, TimeoutOverflowWarning, tick-after]
    because: The warning is not emitted inside setTimeout.
---*/
process.on("warning", (warning) => console.log(warning.name));
process.nextTick(() => console.log("tick-before"));
setTimeout(() => {}, Infinity);
setTimeout(() => {}, Infinity);
process.nextTick(() => console.log("tick-after"));
console.log("main");
