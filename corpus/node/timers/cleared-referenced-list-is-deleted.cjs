/*---
description: Clearing the only timer of a list deletes the list, so a later timer starts a new one.
spec: https://github.com/nodejs/node/blob/v26.x/lib/timers.js
host: node
goal: commonjs
allowed:
  - [short, long]
forbidden:
  - order: [long, short]
    because: The old expiry went with the list.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
clearTimeout(setTimeout(() => {}, 10));
spin(12);
setTimeout(() => console.log("short"), 2);
setTimeout(() => console.log("long"), 10);
spin(13);
