/*---
description: An immediate that clears a 1 ms timer may come too late.
spec: https://nodejs.org/api/timers.html#cleartimeouttimeout
host: node
goal: commonjs
allowed:
  - [cleared]
  - [timeout, cleared]
forbidden:
  - order: [cleared, timeout]
    because: A cleared timer never fires.
---*/
const timer = setTimeout(() => console.log("timeout"), 1);
setImmediate(() => { clearTimeout(timer); console.log("cleared"); });
