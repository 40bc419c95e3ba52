/*---
description: Clearing a list's first timer keeps its old expiry, so the list still goes first.
spec: https://github.com/nodejs/node/blob/v26.x/lib/timers.js
host: node
goal: commonjs
allowed:
  - [long, short]
forbidden:
  - order: [short, long]
    because: The list is not sorted again when its head is cleared.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
const head = setTimeout(() => console.log('cleared'), 10);
spin(9);
setTimeout(() => console.log('short'), 4);
setTimeout(() => console.log('long'), 10);
clearTimeout(head);
spin(13);
