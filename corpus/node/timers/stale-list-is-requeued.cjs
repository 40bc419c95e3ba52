/*---
description: A list whose head is not due after all takes a new key and lets other lists go first.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [short, long]
  - [long, short]
forbidden:
  - order: [cleared, short, long]
    because: Clearing an overdue timer is in time.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
const head = setTimeout(() => console.log("cleared"), 10);
spin(12);
setTimeout(() => console.log("short"), 1);
setTimeout(() => console.log("long"), 10);
clearTimeout(head);
