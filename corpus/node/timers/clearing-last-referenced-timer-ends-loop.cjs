/*---
description: Clearing the last referenced timer leaves unreferenced ones unrun.
spec: https://nodejs.org/api/timers.html#timeoutunref
host: node
goal: commonjs
allowed:
  - [cleared]
forbidden:
  - order: [cleared, unref]
    because: The loop is dead before it starts.
---*/
setTimeout(() => console.log("unref"), 1).unref();
const keeper = setTimeout(() => console.log("keeper"), 5);
process.nextTick(() => { clearTimeout(keeper); console.log("cleared"); });
